#include "editors/editors.h"

#include "editors/effect_fields.h"
#include "rules/condition.h"
#include "rules/traits.h"
#include "theme/words.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace parma::ui {
namespace {

/// Takes "per + aw against 9", and completes each name from a sheet.
class TraitsField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::TraitsField)

public:
    explicit TraitsField(const Sheet& sheet) {
        m_names << sheet.abilities.keys()
                << QStringList{"Concentration", "Finesse",      "Leadership", "Penetration",
                               "Magic Theory",  "Parma Magica", "Size",       "Encumbrance"};
        setAccessibleName(tr("Characteristic and Ability"));
        setPlaceholderText(tr("Perception + Awareness against 9"));
        setMaxLength(limits::nameLength);
    }

    struct Reading {
        QString traits; ///< with each name in full
        QStringList unknown;
        std::optional<int> ease;
    };

    Reading read() const {
        static const QRegularExpression against(
            R"(\s+)" + QRegularExpression::escape(tr("against")) + R"(\s*(\d{0,3})\s*$)",
            QRegularExpression::CaseInsensitiveOption);
        Reading reading;
        const QRegularExpressionMatch ease = against.match(text());
        if (ease.capturedLength(1) > 0)
            reading.ease = ease.captured(1).toInt();
        for (const QRegularExpressionMatch& match : term().globalMatch(text().remove(against))) {
            const QString typed = match.captured(2).simplified();
            if (typed.isEmpty())
                continue;
            const QString name = completed(typed);
            if (name.isEmpty())
                reading.unknown << typed;
            if (!match.captured(1).isEmpty() && match.captured(1) != u"+")
                reading.traits += u" − ";
            else if (!reading.traits.isEmpty())
                reading.traits += u" + ";
            reading.traits += name.isEmpty() ? typed : name;
        }
        return reading;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        // A sign takes the name on offer.
        if (event->text() == u"+" && hasSelectedText() && selectionStart() > 0 &&
            selectionEnd() == text().size())
            end(false);
        QLineEdit::keyPressEvent(event);
        if (!isPlainLetter(event) || cursorPosition() < text().size())
            return;
        QString typed;
        for (const QRegularExpressionMatch& match : term().globalMatch(text()))
            if (match.capturedLength(2) > 0)
                typed = match.captured(2);
        if (const QString name = completed(typed); !typed.isEmpty() && !name.isEmpty()) {
            const int from = cursorPosition();
            setText(text().chopped(typed.size()) + name);
            setSelection(from, static_cast<int>(text().size()) - from);
        }
    }

    /// A letter typed in a watched number box begins a name here.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !isPlainLetter(static_cast<QKeyEvent*>(event)))
            return false;
        setFocus();
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }

private:
    /// A sign and a name. A hyphen within a word is no sign.
    static const QRegularExpression& term() {
        static const QRegularExpression pattern(R"((^|[+−–]|\s-)\s*((?:(?!\s-)[^+−–])*))");
        return pattern;
    }

    QString completed(const QString& typed) const {
        QString found;
        for (const QString& name : m_names)
            if (name.compare(typed, Qt::CaseInsensitive) == 0 ||
                (found.isEmpty() && name.startsWith(typed, Qt::CaseInsensitive)))
                found = name;
        return typed.compare(u"qik", Qt::CaseInsensitive) == 0 ? "Quickness" : found;
    }

    /// As the rules read them, in any language.
    QStringList m_names{"Intelligence", "Perception", "Presence",  "Communication",
                        "Strength",     "Stamina",    "Dexterity", "Quickness"};
};

} // namespace

Form* slipOf(const QString& title, QLayout* body, const QString& acceptText, QWidget* first,
             const std::function<bool()>& accept) {
    auto* slip = new Form;
    slip->layOutSlip(title, body, acceptText);
    slip->startAt(first);
    slip->onAccept(accept);
    return slip;
}

Form* effectSlip(Desk& desk, const Combatant& bearer) {
    auto* fields = new EffectFields(EffectFields::Place::Slip);
    fields->setEffect({.duration = Duration::Rounds, .rounds = 3});
    QVBoxLayout* body = column({fields});
    Form* slip =
        slipOf(phrase(tr("Effects on %1"), bearer.name()), body, tr("Add"), fields->nameField(),
               [fields, &desk, id = bearer.id] {
                   return desk.attempt([&] {
                       Effect effect = fields->effect();
                       if (effect.name.isEmpty() && !effect.does.isEmpty())
                           effect.name =
                               withCapital(summary(effect.does.first())).left(limits::nameLength);
                       return desk.perform(AddEffect{id, effect});
                   });
               });

    for (const Effect& effect : bearer.status.effects) {
        QPushButton* end =
            button(tr("End"), [&desk, slip, command = RemoveEffect{bearer.id, effect.name}] {
                desk.perform(command);
                emit slip->closed();
            });
        end->setAccessibleName(phrase(tr("End %1"), effect.name));
        body->insertLayout(body->count() - 1,
                           row({Grow{wrapped(plainLabel(summary(effect)))}, end}));
    }
    return slip;
}

Form* overrideSlip(Desk& desk, const Combatant& combatant) {
    auto* ward = desk.resistance().allows(SpellKind::Ward)
                     ? new NumberBox(tr("Ward’s level"), combatant.status.ward, 0)
                     : nullptr;
    auto* might =
        new NumberBox(tr("Might points"), mightPoints(combatant), 0, combatant.sheet.might);
    if (ward)
        ward->setSpecialValueText(tr("none"));
    might->setEnabled(combatant.sheet.might > 0);
    auto* warping = new NumberBox(tr("Warping points"), combatant.status.warping, 0);
    QList<QWidget*> fields{might, warping};
    if (ward)
        fields.prepend(ward);
    QWidget* first = *std::ranges::find_if(fields, &QWidget::isEnabled);
    return slipOf(combatant.name(), captionedGrid(fields, 2), tr("Set"), first, [=, &desk] {
        Adjust adjust{combatant.id};
        if (warping->value() != combatant.status.warping)
            adjust.warping = warping->value();
        if (ward && ward->value() != combatant.status.ward)
            adjust.ward = ward->value();
        if (might->value() != mightPoints(combatant))
            adjust.mightSpent = combatant.sheet.might - might->value();
        return desk.perform(adjust);
    });
}

Form* rollSlip(Desk& desk, const Combatant& roller) {
    auto* named = new TraitsField(roller.sheet);
    QLabel* scores = wrapped(mutedLabel());
    auto* bonus = new NumberBox(tr("Bonus"));
    auto* ease = new NumberBox(tr("Ease factor"), 0, 0);
    auto* botchDice = new NumberBox(tr("Botch dice"), 1, 0);
    QLineEdit* name = textField(tr("What it is for"), {}, tr("What for"));
    QCheckBox* simple = checkBox(tr("A simple die"));
    ease->setSpecialValueText(tr("none"));
    QObject::connect(simple, &QCheckBox::toggled, botchDice, &QWidget::setDisabled);
    bonus->installEventFilter(named);
    scores->hide();
    QObject::connect(named, &QLineEdit::textChanged, scores, [=] {
        const TraitsField::Reading reading = named->read();
        if (reading.ease)
            ease->setValue(*reading.ease);
        QString text = phrase(tr("%1 comes to %2 in all."), reading.traits,
                              signedText(traitTerms(roller, reading.traits).sum()));
        if (!reading.unknown.isEmpty())
            text += ' ' + phrase(tr("Not on the sheet, so 0: %1."), reading.unknown.join(", "));
        scores->setText(text);
        scores->setVisible(!reading.traits.isEmpty());
    });
    const int penalty = penaltyOf(roller);
    const QString title = penalty == 0 ? phrase(tr("A roll for %1"), roller.name())
                                       : phrase(tr("A roll for %1, at %2 for wounds and Fatigue"),
                                                roller.name(), signedText(penalty));
    return slipOf(title,
                  column({named, scores, captionedGrid({bonus, ease, botchDice}, 3),
                          row({Grow{name}, simple})}),
                  tr("Roll"), bonus, [=, &desk, id = roller.id] {
                      return desk.perform(PlainRoll{
                          .by = id,
                          .name = name->text().trimmed(),
                          .bonus = bonus->value(),
                          .ease = ease->value() > 0 ? std::optional(ease->value()) : std::nullopt,
                          .botchDice = botchDice->value(),
                          .simple = simple->isChecked(),
                          .traits = named->read().traits});
                  });
}

Form* noteSlip(Desk& desk) {
    QLineEdit* text = textField(tr("Note"));
    text->setMaxLength(limits::noteLength);
    QCheckBox* shared = checkBox(tr("The players see it too"));
    return slipOf(tr("A note in the chronicle"), column({text, shared}), tr("Add"), text,
                  [=, &desk] {
                      return desk.perform(Note{text->text().trimmed(), shared->isChecked()});
                  });
}

Form* aliasSlip(Desk& desk, const Combatant& foe) {
    QLineEdit* alias = textField(tr("Alias"), foe.status.alias, tr("a hooded man"));
    alias->setMaxLength(limits::nameLength);
    QVBoxLayout* body =
        column({alias, wrapped(mutedLabel(tr("Leave it empty, and they see the true name.")))});
    QCheckBox* reveal = foe.status.hidden ? checkBox(tr("Reveal to the players now")) : nullptr;
    if (reveal)
        body->addWidget(reveal);
    return slipOf(phrase(tr("What the players call %1"), foe.name()), body, tr("Set"), alias,
                  [=, &desk, id = foe.id] {
                      Adjust adjust{.who = id, .alias = alias->text()};
                      if (reveal && reveal->isChecked())
                          adjust.hidden = false;
                      return desk.perform(adjust);
                  });
}

Form* newFightSlip(Desk& desk, bool empty) {
    QLineEdit* title = textField(tr("Title"), {}, tr("optional"));
    const QString text =
        empty ? tr("It starts empty. Set out the foes, switch back, and bring the party when the "
                   "time comes.")
              : tr("The party comes along, with its wounds and plans. The foes stay behind.");
    return slipOf(empty ? tr("Prepare a fight") : tr("New fight"),
                  column({wrapped(mutedLabel(sentences(
                              {text, tr("The players see nothing of it until you press Begin.")}))),
                          captioned(title)}),
                  tr("Prepare"), title, [=, &desk] {
                      return desk.perform(NewFight{
                          .title = title->text().trimmed(), .empty = empty, .prepared = true});
                  });
}

} // namespace parma::ui
