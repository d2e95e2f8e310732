#include "chronicle/chronicle_panel.h"

#include "chronicle/chronicle_view.h"
#include "chronicle/copying.h"
#include "narrate/wording.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <algorithm>

namespace parma::ui {
namespace {

class ChroniclePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::ChroniclePanel)

public:
    explicit ChroniclePanel(Desk& desk);

private:
    void listFights();
    void showEntries();
    void showActions();
    void amend(Amendment amendment);
    /// Those picked, or else those of the latest step that has any.
    QList<Entry> entriesToCopy() const;
    void answer(Request request);
    void fillMenu(QMenu* menu);

    Desk& m_desk;
    ChronicleModel* m_entries = new ChronicleModel(this);
    ChronicleView* m_view = new ChronicleView(*m_entries);
    QComboBox* m_fights = choiceBox(tr("Whose chronicle to read"), {});
    QLineEdit* m_search = textField(tr("Search the chronicle"), {}, tr("Search"));
    QWidget* m_amendments = amendmentButtons([this](Amendment amendment) { amend(amendment); });
};

ChroniclePanel::ChroniclePanel(Desk& desk) : m_desk(desk) {
    // Only once it is wanted: its icon loads every image plugin.
    connect(m_search, &QLineEdit::textEdited, m_search,
            [this] { m_search->setClearButtonEnabled(true); });
    setLayout(column({row({headingLabel(tr("Chronicle")), Stretch{}, Grow{m_search, 4}}), m_fights,
                      Grow{m_view}, m_amendments},
                     4));
    desk.session.follow(SagaPart::Fights | SagaPart::Place, this, [this] { listFights(); });
    connect(&desk.session, &Session::changed, this, [this] {
        m_fights->setCurrentIndex(m_desk.saga().current.fight);
        showEntries();
    });
    connect(&desk.session, &Session::stepped, this, [this](const Resolution& resolution) {
        QStringList headlines;
        for (const Entry& entry : resolution.step.entries)
            headlines << entry.headline;
        announce(m_view->viewport(),
                 headlines.isEmpty() ? resolution.step.name : headlines.join(' '));
    });
    connect(m_fights, &QComboBox::activated, this, &ChroniclePanel::showEntries);
    connect(m_search, &QLineEdit::textChanged, this, &ChroniclePanel::showEntries);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ChroniclePanel::showActions);
    connect(m_view, &ChronicleView::ruleRequested, &desk, &Desk::ruleRequested);
    connect(m_view, &ChronicleView::correctionRequested, this,
            [this] { amend(Amendment::Correct); });
    connect(m_view, &ChronicleView::copyRequested, this, [this] { answer(Request::CopyLine); });
    connect(&desk, &Desk::requested, this, &ChroniclePanel::answer);
    m_view->setContextMenuPolicy(desk.readOnly ? Qt::NoContextMenu : Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        popUp(this, m_view->viewport()->mapToGlobal(point),
              [this](QMenu* menu) { fillMenu(menu); });
    });
    listFights();
    showEntries();
}

void ChroniclePanel::listFights() {
    const Saga& saga = m_desk.saga();
    m_fights->clear();
    for (qsizetype index = 0; index < saga.fights.size(); ++index)
        m_fights->addItem(fightTitle(saga.fights[index], index));
    m_fights->setCurrentIndex(saga.current.fight);
    m_fights->setVisible(saga.fights.size() > 1);
}

void ChroniclePanel::showEntries() {
    m_view->clearSelection();
    m_entries->show(m_desk.session.history(), m_fights->currentIndex(), m_search->text().trimmed());
    showActions();
    m_view->scrollToBottom();
}

void ChroniclePanel::showActions() {
    m_amendments->setVisible(m_view->picked() && !m_desk.readOnly && !m_desk.session.correction());
}

QList<Entry> ChroniclePanel::entriesToCopy() const {
    if (const QList<Entry> picked = m_view->pickedEntries(); !picked.isEmpty())
        return picked;
    const QList<Step>& line = m_desk.session.history().line();
    const auto latest = std::find_if(line.rbegin(), line.rend(), [this](const Step& step) {
        return step.fight == m_fights->currentIndex() && !step.entries.isEmpty();
    });
    return latest == line.rend() ? QList<Entry>() : latest->entries;
}

void ChroniclePanel::answer(Request request) {
    if (request == Request::CopyLine) {
        copyLinesForChat(m_desk, entriesToCopy());
    } else if (request == Request::CopyRound) {
        const QList<Entry> picked = m_view->pickedEntries();
        copyRoundForChat(m_desk, m_fights->currentIndex(),
                         picked.isEmpty() ? std::nullopt : std::optional(picked.first().round));
    } else if (request == Request::CopyParty) {
        copyPartyForChat(m_desk);
    } else if (request == Request::CopyInFull) {
        copyInFull(m_desk, entriesToCopy());
    }
}

void ChroniclePanel::fillMenu(QMenu* menu) {
    const auto offer = [&](const QString& text, const char* key, Request request) {
        menu->addAction(literal(withKey(text, key)), this, [this, request] { answer(request); });
    };
    offer(tr("Copy the line for the players’ chat"), "Ctrl+Shift+C", Request::CopyLine);
    offer(tr("Copy the round for the players’ chat"), "Ctrl+Shift+K", Request::CopyRound);
    offer(tr("Copy the party’s state for the players’ chat"), "Ctrl+Shift+Y", Request::CopyParty);
    menu->addSeparator();
    menu->addAction(tr("Copy for yourself, with arithmetic and secrets"), this,
                    [this] { answer(Request::CopyInFull); });
}

void ChroniclePanel::amend(Amendment amendment) {
    if (const ChronicleModel::Item* item = m_view->picked(); item && !m_desk.readOnly) {
        const int position = item->position;
        emit m_desk.requested(Request::FocusBoard);
        m_desk.referee.correct(position, amendment);
    }
}

} // namespace

QWidget* chroniclePanel(Desk& desk) {
    return new ChroniclePanel(desk);
}

QWidget* amendmentButtons(const std::function<void(Amendment)>& amend) {
    const auto asking = [amend](const QString& text, Amendment amendment, const QString& tip) {
        QPushButton* made = button(text, [=] { amend(amendment); });
        made->setToolTip(tip);
        return made;
    };
    return holding(
        row({Grow{primary(asking(tr("Correct"), Amendment::Correct, tr("Do this step otherwise")))},
             asking(tr("Strike out"), Amendment::StrikeOut, tr("As if this step had never been")),
             asking(tr("Put in before"), Amendment::Insert,
                    tr("Put in a forgotten step before this one"))},
            4));
}

} // namespace parma::ui
