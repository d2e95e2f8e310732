#include "widgets/controls.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace parma::ui {
namespace {

constexpr auto announcerName = "announcer";
constexpr auto saidProperty = "said";

/// Before Qt 6.8 no event means "say this". Linux drops an alert, and a new name is spoken only for
/// the control that has the focus. A notification that appears is spoken wherever the focus is, so
/// each window has one, which only screen readers see.
class AccessibleAnnouncer : public QAccessibleWidget {
public:
    explicit AccessibleAnnouncer(QWidget* announcer)
        : QAccessibleWidget(announcer, QAccessible::Notification) {}

    QAccessible::State state() const override { return {}; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? object()->property(saidProperty).toString() : QString();
    }
};

class Announcer : public QWidget {
public:
    explicit Announcer(QWidget* window) : QWidget(window) {
        setObjectName(announcerName);
        hide();
        QAccessible::installFactory(&interfaceFor);
    }

    /// All that one action has to say is said together, since a reader asks for the words later.
    void add(const QString& text) {
        if (m_unsaid.isEmpty())
            QTimer::singleShot(0, this, &Announcer::say);
        if (!m_unsaid.contains(text))
            m_unsaid << text;
    }

private:
    static QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
        auto* announcer = dynamic_cast<Announcer*>(object);
        return announcer ? new AccessibleAnnouncer(announcer) : nullptr;
    }

    void say() {
        setProperty(saidProperty, std::exchange(m_unsaid, {}).join('\n'));
        for (const auto type : {QAccessible::ObjectHide, QAccessible::NameChanged,
                                QAccessible::ObjectShow, QAccessible::Alert}) {
            QAccessibleEvent event(this, type);
            QAccessible::updateAccessibility(&event);
        }
    }

    QStringList m_unsaid;
};

} // namespace

void announce(QWidget* widget, const QString& text) {
    widget->setAccessibleName(text);
    if (text.isEmpty())
        return;
    QWidget* window = widget->window();
    auto* announcer = dynamic_cast<Announcer*>(
        window->findChild<QWidget*>(announcerName, Qt::FindDirectChildrenOnly));
    (announcer ? announcer : new Announcer(window))->add(text);
}

} // namespace parma::ui
