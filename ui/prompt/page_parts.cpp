#include "prompt/pages.h"

#include "narrate/wording.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QKeyEvent>

namespace parma::ui {
namespace {

class AnswerField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && text().isEmpty() &&
            isUndoOrRedo(*static_cast<QKeyEvent*>(event)))
            return false;
        return QLineEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->modifiers() == altModifier ||
            (event->key() == Qt::Key_Backspace && text().isEmpty()))
            event->ignore();
        else
            QLineEdit::keyPressEvent(event);
        if (isEnter(event))
            event->accept(); // returnPressed() has answered, and nothing else may
    }
};

/// Holds the action. A target who can answer it rolls for speed at once, where the rules ask for
/// that.
void answerInHaste(Desk& desk, CombatantId target) {
    const Fighter actor = actorOf(desk.referee.waiting()->action.command());
    desk.referee.hold();
    desk.selection.choose(target);
    emit desk.requested(Request::FindSpell);
    const Combatant* answerer = desk.fight().find(target);
    const Combatant* attacker = desk.fight().find(desk.fight().vanguardOf(actor));
    if (answerer && answerer->isMagus() && attacker && attacker != answerer &&
        attacker->status.initiative && Ruleset(desk.saga().settings).casting.timesFastCasting)
        desk.perform(Check{.kind = CheckKind::Speed, .by = target, .against = attacker->id});
}

QString checkTitle(CheckKind kind) {
    switch (kind) {
    case CheckKind::Concentration: return tr("Keeping a spell up");
    case CheckKind::Speed: return tr("Answering in time");
    case CheckKind::Twilight: return tr("Holding off Twilight");
    case CheckKind::Steadiness: return tr("Concentrating to cast");
    case CheckKind::Comprehension: return tr("Comprehending Twilight");
    }
    return {};
}

} // namespace

QLineEdit* answerField(const QString& name, const QString& hint) {
    auto* field = new AnswerField;
    field->setAccessibleName(name);
    field->setPlaceholderText(hint);
    field->setTextMargins(px(4), 0, px(4), 0);
    field->setMaxLength(limits::nameLength);
    return field;
}

void showReading(Desk& desk, QLineEdit* field, QLabel* label,
                 const std::function<bool()>& forEveryone) {
    QObject::connect(field, &QLineEdit::textChanged, label,
                     [&desk, label, forEveryone, own = label->text()](const QString& typed) {
                         const DiceReading reading = desk.referee.reading(typed, forEveryone());
                         const QString text = reading.text();
                         label->setText(text.isEmpty() ? own : text);
                         label->setHidden(label->text().isEmpty());
                         setColour(label, text.isEmpty()            ? theme().muted
                                          : reading.fault.isEmpty() ? theme().text
                                                                    : theme().warning);
                     });
}

QWidget* promptPage(const QString& name, QLayout* body, QWidget* focus) {
    QWidget* page = holding(body);
    page->setAccessibleName(name);
    page->setFocusProxy(focus);
    return page;
}

QString actionTitle(const Fight& fight, const Command& command) {
    if (const auto* action = std::get_if<SpellAction>(&command))
        return action->thing && action->spell.kind == SpellKind::Breaker
                   ? phrase("%1 → %2", label(action->spell), tr("the Aegis"))
               : action->thing
                   ? label(action->spell)
                   : phrase("%1 → %2", label(action->spell), namesText(fight, action->at));
    if (const auto* attack = std::get_if<Attack>(&command))
        return phrase("%1 → %2", label(Deed(*attack)), fight.nameOf(attack->at));
    if (roleOf(command) == Role::Duel)
        return tr("Certamen");
    if (const auto* check = std::get_if<Check>(&command))
        return checkTitle(check->kind);
    if (const auto* escape = std::get_if<BreakFree>(&command))
        return phrase(tr("%1 struggles"), fight[escape->by].name());
    if (std::holds_alternative<PassTime>(command))
        return tr("Time passes");
    if (std::holds_alternative<BreakTies>(command))
        return tr("A tie in initiative");
    if (std::holds_alternative<Disengage>(command))
        return tr("Disengaging");
    if (std::holds_alternative<Convalesce>(command))
        return tr("Recovery");
    if (std::holds_alternative<Hazard>(command))
        return tr("A fall or a fire");
    if (const auto* roll = std::get_if<PlainRoll>(&command))
        return roll->name.isEmpty() ? tr("A roll") : roll->name;
    return std::holds_alternative<RollInitiative>(command) ? tr("Initiative")
                                                           : tr("The round ends");
}

QLayout* questionFooter(Desk& desk) {
    QPushButton* cancel = button(tr("Cancel"), [&desk] { desk.referee.cancel(); });
    cancel->setToolTip(tr("Forget this action (Esc)"));
    QList<Piece> pieces;
    if (desk.referee.waiting()->phase == Referee::Phase::Question) {
        QPushButton* back = button(tr("Back"), [&desk] { desk.referee.back(); });
        back->setToolTip(tr("Take back the last answer (Backspace)"));
        pieces << back;
    }
    const auto deed = desk.referee.deedUnderWay();
    const Attack* attack = deed ? std::get_if<Attack>(&*deed) : nullptr;
    if (deed && desk.referee.correcting() == Referee::Correcting::No &&
        (!attack || desk.fight()[desk.fight().vanguardOf(attack->at)].isMagus())) {
        const CombatantId target =
            attack ? desk.fight().vanguardOf(attack->at) : std::get<SpellAction>(*deed).at.value(0);
        QPushButton* interrupt = onKey(
            Qt::Key_F, button(tr("Fast-cast"), [&desk, target] { answerInHaste(desk, target); }));
        interrupt->setToolTip(
            withKeyNames(tr("Hold this while someone answers it with a spell (Alt+F)")));
        pieces << interrupt;
    }
    return row(pieces << Stretch{} << cancel, 4);
}

QPushButton* onKey(Qt::Key key, QPushButton* button) {
    button->setProperty("key", key);
    button->setToolTip(QKeySequence(altModifier | key).toString(QKeySequence::NativeText));
    return button;
}

QPushButton* buttonForKey(const QWidget& page, int key) {
    for (QPushButton* button : page.findChildren<QPushButton*>())
        if (const QVariant own = button->property("key"); own.isValid() && own.toInt() == key)
            return button;
    return nullptr;
}

} // namespace parma::ui
