#include "players/share_page.h"

#include "players/seats_panel.h"
#include "players/share_code.h"
#include "players/share_switch.h"
#include "theme/theme.h"
#include "theme/words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <limits>
#include <utility>

namespace parma::ui {
namespace {

/// Covers the window that holds `parent`, whose panels the players must not read.
void showCodeAlone(QWidget* parent, const QString& link) {
    auto* cover = new QWidget(parent, Qt::Popup);
    cover->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* back = button(tr("Back"), [cover] { cover->close(); });
    cover->setLayout(column({Grow{qrCode(link)}, row({Stretch{}, back, Stretch{}})}));
    cover->layout()->setContentsMargins(px(18), px(18), px(18), px(18));
    cover->setGeometry(parent->window()->geometry());
    cover->show();
    back->setFocus();
}

class SharePage : public Form {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::SharePage)
public:
    explicit SharePage(ShareSwitch& share) : m_share(share), m_slot(column({})) {
        QLabel* warning = wrapped(plainLabel(tr(
            "This is for your local network, and it is unencrypted. Anyone there who has the "
            "link, or who listens in, can read what the players’ window shows. One who listens in "
            "could also answer for a phone that you have admitted.")));
        layOutPage(tr("Share with players"), column({warning, Grow{m_slot}}, 10));
        connect(&share, &ShareSwitch::changed, this, [this] {
            fill();
            start();
        });
        fill();
    }

private:
    /// The same each evening, since a phone remembers its character by address and port.
    static constexpr int usualPort = 7276;

    void fill() { replaceContents(m_slot, holding(m_share.isOn() ? whileOn() : whileOff())); }

    QLayout* whileOff() {
        try {
            network();
        } catch (const ShareError& error) {
            return column({wrapped(strongLabel(error.message)), Stretch{}});
        }
        QComboBox* address = choiceBox(tr("Address"), {});
        address->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        auto* port = new NumberBox(tr("Port"), m_share.keptPort() ? m_share.keptPort() : usualPort,
                                   0, std::numeric_limits<quint16>::max());
        port->setSpecialValueText(tr("Any"));
        port->setMinimumWidth(px(90));
        QLabel* advice = wrapped(mutedLabel());
        QLabel* trouble = wrapped(strongLabel());
        setColour(trouble, theme().warning);

        auto look = [this, address, advice, known = QStringList()]() mutable {
            const QList<LocalAddress> all = m_share.addresses();
            QStringList labels;
            for (const LocalAddress& local : all)
                labels << local.label;
            if (std::exchange(known, labels) == labels)
                return;
            address->clear();
            for (const LocalAddress& local : all)
                address->addItem(local.label, local.address);
            advice->setText(all.size() == 1
                                ? tr("This computer is on no network, so no phone can reach it. "
                                     "Join the players’ Wi-Fi, or a phone’s hotspot.")
                                : tr("The phones must be on the same network as this address."));
        };
        look();
        auto* watch = new QTimer(address); // she may join a network with the page open
        connect(watch, &QTimer::timeout, address, look);
        watch->start(2000);

        onAccept([this, address, port, trouble] {
            try {
                m_share.turnOn(
                    {address->currentData().toString(), static_cast<quint16>(port->value())});
            } catch (const ShareError& error) {
                trouble->setText(error.message);
                announce(trouble, error.message);
            }
            return false;
        });
        QPushButton* begin = primary(button(tr("Start sharing"), [this] { submit(); }));
        startAt(begin);
        return column({row({captioned(address), captioned(port), Stretch{}}), advice,
                       row({begin, Stretch{}}), trouble, Stretch{}},
                      10);
    }

    QLayout* whileOn() {
        const QString link = m_share.link();
        QLineEdit* field = textField(tr("Link"), link);
        field->setReadOnly(true);
        field->setCursorPosition(0);
        QLabel* hint = wrapped(mutedLabel(tr("Sharing goes on when you close this page.")));
        QPushButton* copy = button(tr("Copy"), [link, hint] {
            QGuiApplication::clipboard()->setText(link);
            hint->setText(tr("The link is copied."));
        });
        QPushButton* alone = primary(
            button(tr("Show only the code"), [field, link] { showCodeAlone(field, link); }));
        alone->setToolTip(tr("Hides your panels, so that you can turn the screen to the players"));
        QPushButton* renew = button(tr("Renew link"), [this] { m_share.renew(); });
        renew->setToolTip(tr(
            "The old link stops working, and everyone scans the new code and is admitted again"));
        QPushButton* stop = button(tr("Stop sharing"), [this] { m_share.turnOff(); });
        onAccept([] { return true; });
        startAt(alone);
        return column({Grow{row({Grow{qrCode(link)}, Grow{seatsPanel(m_share.desk())}}, 14)},
                       row({Grow{field}, copy}), row({alone, renew, stop, Grow{hint}})},
                      8);
    }

    ShareSwitch& m_share;
    QLayout* m_slot;
};

} // namespace

Form* sharePage(ShareSwitch& share) {
    return new SharePage(share);
}

} // namespace parma::ui
