#include "prompt/pages.h"

#include "import/described.h"
#include "model/design.h"
#include "narrate/wording.h"
#include "play/preview.h"
#include "prompt/deed_page.h"
#include "rules/distance.h"
#include "rules/launch.h"
#include "rules/virtues.h"
#include "theme/words.h"
#include "widgets/controls.h"
#include "widgets/keys.h"

#include <QMenu>

namespace parma::ui {
namespace {

QPushButton* keepButton(Desk& desk) {
    QPushButton* keep = button(tr("Keep"), [&desk] { emit desk.requested(Request::KeepSpell); });
    keep->setToolTip(withKey(tr("Keep it in the list for next time"), "Alt+K"));
    return keep;
}

/// What is known of a spell at the drop: a penetration called out, or how it is being cast.
class OptionsPage final : public DeedPage {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::OptionsPage)

public:
    OptionsPage(Desk& desk, SpellAction action);

private:
    QList<QWidget*> numberControls();
    QLayout* flags();
    QList<Piece> learning();
    QWidget* rareOptions(QPushButton* more);
    NumberBox* copiesBox();
    QLineEdit* thingField();
    /// Null unless its description gives several damages to choose from.
    QComboBox* damageBox();

    int leastCost() const;
    void fillAreaMenu(QMenu* menu);
    QLayout* castingFields();
    bool callsPenetration() const;
    bool isRolledFor() const { return m_desk.fight()[m_action.by].status.rollForMe; }
    template <class Enum>
    QComboBox* choiceFor(const QString& name, const QStringList& items, Enum& value);
    void revise() override;
    void send() override;
    bool takesEnvelope() const {
        return (m_action.delivery == Delivery::Cast || m_action.delivery == Delivery::Strike) &&
               m_desk.resistance().has(Feature::Envelopes);
    }

    Desk& m_desk;
    SpellAction m_action;
    QLineEdit* m_penetration = nullptr;
    QLineEdit* m_dice = nullptr; ///< only for a casting
    QLabel* m_total;
    QString m_hint;
    QList<QWidget*> m_rolledOnly; ///< these mean nothing once a penetration is called out
    NumberBox* m_generalLevel = nullptr;

    NumberBox* m_cost = nullptr;
};

OptionsPage::OptionsPage(Desk& desk, SpellAction action)
    : m_desk(desk), m_action(std::move(action)), m_total(wrapped(mutedLabel())) {
    const std::array hints{tr("as called out"), tr("if called out"),
                           tr("called out, or Enter to roll"), tr("called out, or Enter")};
    m_hint = hints[static_cast<size_t>(m_action.delivery)];
    m_penetration = answerField(tr("Penetration"), m_hint);
    if (m_action.penetration)
        m_penetration->setText(QString::number(*m_action.penetration));
    m_penetration->selectAll();
    connect(m_penetration, &QLineEdit::textChanged, this, &OptionsPage::revise);
    connect(m_penetration, &QLineEdit::returnPressed, this, &OptionsPage::send);

    setAccessibleName(actionTitle(desk.fight(), m_action));
    QList<Piece> pieces{wrapped(strongLabel(accessibleName())), m_action.delivery == Delivery::Cast
                                                                    ? castingFields()
                                                                    : captioned(m_penetration)};
    if (m_action.thing && m_action.spell.kind != SpellKind::Breaker)
        pieces.insert(1, captioned(thingField()));
    pieces << learning();
    if (radiusOf(m_action.spell) > 0 && desk.fight().hasPositions() && !m_action.at.isEmpty() &&
        !m_action.multiple)
        pieces << row({menuButton(tr("Who is in it"), [this](QMenu* menu) { fillAreaMenu(menu); }),
                       Stretch{}});
    if (SpellAction shouted = m_action; !outOfRange(desk.fight(), m_action).isEmpty()) {
        shouted.voice = Voice::Loud;
        const auto shout = [this] {
            m_action.voice = Voice::Loud;
            m_desk.referee.propose(m_action);
        };
        if (m_action.delivery == Delivery::Cast && outOfRange(desk.fight(), shouted).isEmpty())
            pieces << row({onKey(Qt::Key_S, button(tr("Shout, to reach"), shout)), Stretch{}});
    }
    if (const QList<QWidget*> controls = numberControls(); !controls.isEmpty())
        pieces << captionedGrid(controls, 4);
    pieces << flags();
    QList<Piece> totals{Grow{m_total}};
    if (m_action.delivery == Delivery::Cast) {
        QPushButton* more = onKey(Qt::Key_M, button(tr("More"), [] {}));
        more->setToolTip(
            withKeyNames(tr("Words and gestures, an Arcane Connection, a Focus (Alt+M)")));
        pieces << rareOptions(more);
        totals << more;
    }
    setLayout(column(pieces << row(totals) << footer(desk), 5));
    QWidget* unknown = m_generalLevel ? m_generalLevel : m_cost;
    setFocusProxy(unknown ? unknown : m_dice && !callsPenetration() ? m_dice : m_penetration);
    revise();
}

void OptionsPage::fillAreaMenu(QMenu* menu) {
    for (const Combatant& each : m_desk.fight().combatants) {
        SpellAction changed = m_action;
        if (!changed.at.removeOne(each.id))
            changed.at << each.id;
        addCheckItem(menu, each.name(), m_action.at.contains(each.id), &m_desk,
                     [&desk = m_desk, changed] { desk.referee.propose(changed); });
    }
}

QLayout* OptionsPage::castingFields() {
    m_dice = answerField(tr("Die or total"), tr("or Enter"));
    connect(m_dice, &QLineEdit::returnPressed, this, &OptionsPage::send);
    QLabel* reading = wrapped(mutedLabel());
    reading->hide();
    showReading(m_desk, m_dice, reading, [this] { return isRolledFor(); });
    return column({reading, row({Grow{captioned(m_dice)}, Grow{captioned(m_penetration)}})}, 3);
}

/// As he did last time. At first, a player who faces shells calls the whole penetration.
bool OptionsPage::callsPenetration() const {
    if (m_action.penetration || m_action.multiple || m_action.spell.base)
        return m_action.penetration.has_value();
    constexpr int remembered = 200;
    const auto& line = m_desk.session.history().line();

    for (qsizetype index = line.size() - 1;
         index >= std::max<qsizetype>(0, line.size() - remembered); --index)
        if (const auto* cast = std::get_if<SpellAction>(&line[index].command);
            cast && cast->by == m_action.by && cast->delivery == Delivery::Cast &&
            !cast->spell.base && !cast->multiple)
            return cast->penetration.has_value();
    return m_desk.resistance().has(Feature::Shells);
}

QComboBox* OptionsPage::damageBox() {
    std::optional<int>& damage = m_action.spell.damage;
    const QList<int> figures = damageIn(m_action.spell.description).graded;
    if (figures.isEmpty() || !figures.contains(damage.value_or(figures.first())))
        return nullptr;
    damage = damage.value_or(figures.first());
    QStringList items;
    for (const int figure : figures)
        items << phrase(tr("Damage %1"), signedText(figure));
    QComboBox* box = choiceBox(tr("Damage"), items);
    box->setCurrentIndex(static_cast<int>(figures.indexOf(*damage)));
    box->setToolTip(tooltipText(m_action.spell.description));
    connect(box, &QComboBox::currentIndexChanged, this, [this, figures](int index) {
        m_action.spell.damage = figures[index];
        revise();
    });
    return box;
}

template <class Enum>
QComboBox* OptionsPage::choiceFor(const QString& name, const QStringList& items, Enum& value) {
    QComboBox* box = enumBox(name, items, value);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, &value] {
        value = chosen<Enum>(box);
        revise();
    });
    return box;
}

QLineEdit* OptionsPage::thingField() {
    QLineEdit* field = textField(tr("Cast on"), *m_action.thing, tr("a thing, or no one"));
    field->setProperty("takesEveryKey", true);
    connect(field, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_action.thing = text.trimmed();
        revise();
    });
    return field;
}

NumberBox* OptionsPage::copiesBox() {
    auto* box =
        new NumberBox(tr("Copies"), m_action.multiple ? static_cast<int>(m_action.at.size()) : 1, 1,
                      mostCopies(m_action.spell));
    connect(box, &QSpinBox::valueChanged, this, [this, dropped = m_action.at](int copies) {
        m_action.multiple = copies > 1;
        m_action.at = dropped;
        m_action.at.resize(copies, dropped.last());
        m_penetration->clear();
        revise();
    });
    return box;
}

/// From his sheet, since the action holds whatever she has typed so far.
int OptionsPage::leastCost() const {
    if (const Combatant* caster = m_desk.fight().find(m_action.by))
        for (const Spell& power : caster->sheet.powers)
            if (power.name == m_action.spell.name)
                return std::min(power.cost, m_action.spell.cost);
    return m_action.spell.cost;
}

QList<Piece> OptionsPage::learning() {
    if (m_action.delivery != Delivery::Cast || m_desk.session.correction() ||
        m_desk.fight()[m_action.by].sheet.spells.contains(m_action.spell) ||
        m_action.method == Method::Formulaic)
        return {};
    if (m_action.spell.base)
        return {row({Grow{wrapped(mutedLabel(phrase("%1: %2", artsAndLevel(m_action.spell),
                                                    designLine(m_action.spell))))},
                     keepButton(m_desk)})};
    QPushButton* knows = onKey(Qt::Key_K, button(tr("It is known"), [this] {
                                   if (needsLevel(m_action))
                                       return send(); // which asks for the level
                                   if (m_action.method != Method::Fast)
                                       m_action.method = Method::Formulaic;
                                   revise();
                                   Sheet sheet = m_desk.fight()[m_action.by].sheet;
                                   sheet.spells << m_action.spell;
                                   m_desk.perform(EditSheet{m_action.by, sheet});
                               }));
    knows->setToolTip(
        withKeyNames(tr("Puts it on the sheet, and casts it as a formulaic spell (Alt+K)")));
    return {row({Grow{wrapped(mutedLabel(tr("Not on the sheet, so spontaneous.")))}, knows})};
}

QWidget* OptionsPage::rareOptions(QPushButton* more) {
    const auto priced = [](const QStringList& names, auto first) {
        QStringList items;
        for (const QString& name : names) {
            const int bonus = bonusFor(static_cast<decltype(first)>(items.size()));
            items << (bonus == 0 ? name : name + ' ' + signedText(bonus));
        }
        return items;
    };
    QComboBox* voice = choiceFor(
        tr("Voice"), priced({tr("Firm"), tr("Loud"), tr("Quiet"), tr("None")}, Voice::Firm),
        m_action.voice);
    QComboBox* gestures =
        choiceFor(tr("Gestures"),
                  priced({tr("Bold"), tr("Exaggerated"), tr("Subtle"), tr("None")}, Gestures::Bold),
                  m_action.gestures);
    QList<QWidget*> controls{voice, gestures,
                             numberFor(tr("Penetration multiplier"), m_action.multiplier, 1)};
    QCheckBox* focus = tickFor(tr("Within the Focus"), m_action.spell.focus,
                               [this](bool on) { m_action.spell.focus = on; });
    m_rolledOnly << controls << focus;
    if (mostCopies(m_action.spell) > 1 && takesEnvelope())
        controls << numberFor(tr("Envelope"), m_action.envelope, 0);
    QCheckBox* ceremonial = tickFor(tr("Ceremonial"), m_action.ceremonial,
                                    [this](bool on) { m_action.ceremonial = on; });
    QCheckBox* forceless =
        tickFor(tr("Forceless"), m_action.forceless, [this](bool on) { m_action.forceless = on; });
    forceless->setToolTip(tr("Its penetration is at most 0"));
    QCheckBox* deflects = tickFor(tr("A defence against the next spell"), m_action.deflects,
                                  [this](bool on) { m_action.deflects = on; });
    deflects->setToolTip(
        tr("It turns aside a spell of twice its level, and cancels one of its own level"));
    m_rolledOnly << ceremonial;
    QWidget* part = holding(
        column({captionedGrid(controls, 2), focus, row({ceremonial, forceless}), deflects}, 4));
    part->setParent(this);
    const bool inUse = m_action.voice != Voice::Firm || m_action.gestures != Gestures::Bold ||
                       m_action.multiplier > 1 || m_action.forceless || m_action.ceremonial ||
                       m_action.deflects;
    part->setVisible(inUse);
    connect(more, &QPushButton::clicked, part, [part] { part->setVisible(part->isHidden()); });
    return part;
}

QList<QWidget*> OptionsPage::numberControls() {
    QList<QWidget*> controls;
    if (needsLevel(m_action)) {
        m_generalLevel = numberFor(tr("Level"), m_action.spell.level, 0);
        controls << m_generalLevel;
    }

    if (QComboBox* damage = m_action.delivery == Delivery::Power ? damageBox() : nullptr)
        controls << damage;
    if (m_action.delivery == Delivery::Power && m_action.spell.costVaries) {
        m_cost = numberFor(tr("Cost"), m_action.spell.cost, leastCost());
        m_cost->setToolTip(tr("The Might points spent on it this time"));
        controls << m_cost;
    }
    if (m_action.delivery == Delivery::Cast) {
        m_rolledOnly = {numberFor(tr("Vis"), m_action.vis, 0),
                        numberFor(tr("Modifier"), m_action.modifier),
                        numberFor(tr("Botch +"), m_action.botchDice)};
        const Sheet& sheet = m_desk.fight()[m_action.by].sheet;
        if (hasKnack(sheet, Knack::LifeBoost))
            m_rolledOnly << numberFor(tr("Life Boost"), m_action.boost, 0);
        if (hasKnack(sheet, Knack::LifeLinked))
            m_rolledOnly << numberFor(tr("Linked to"), m_action.declared, 0);
        controls << m_rolledOnly;
    }
    if (m_action.delivery == Delivery::Cast && mostCopies(m_action.spell) > 1 && !m_action.thing)
        controls << copiesBox();
    else if (takesEnvelope())
        controls << numberFor(tr("Envelope"), m_action.envelope, 0);
    return controls;
}

QLayout* OptionsPage::flags() {
    QList<Piece> pieces;
    if (m_action.delivery == Delivery::Cast) {
        QComboBox* method =
            choiceFor(tr("Method"),
                      {methodName(Method::Formulaic), methodName(Method::Spontaneous),
                       methodName(Method::Effortless), methodName(Method::Fast)},
                      m_action.method);
        pieces << Grow{method};
    }
    QCheckBox* willing =
        tickFor(tr("Willing"), m_action.willing, [this](bool on) { m_action.willing = on; });
    QLayout* line = row(pieces << willing, 10);
    const auto& duel = m_desk.fight().duel;
    if (m_action.delivery != Delivery::Cast || !duel || duel->victor != m_action.by)
        return line;
    QCheckBox* finalStrike =
        tickFor(tr("Final Strike, past the Parma"), m_action.finalStrike.has_value(),
                [this, arts = duel->arts](bool on) {
                    m_action.finalStrike = on ? std::optional(arts) : std::nullopt;
                });
    return column({line, finalStrike});
}

void OptionsPage::revise() {
    m_action.penetration = parseNumber(m_penetration->text());
    if (m_action.penetration && std::abs(*m_action.penetration) > limits::penetration)
        m_action.penetration.reset();
    for (QWidget* control : std::as_const(m_rolledOnly))
        control->setEnabled(!m_action.penetration);
    m_penetration->setPlaceholderText(m_action.multiple ? tr("not for copies") : m_hint);
    m_total->setVisible(m_action.delivery == Delivery::Cast);
    if (m_action.delivery == Delivery::Cast) {
        const CastingPlan plan = planCasting(m_desk.fight(), m_desk.saga().settings, m_action);
        m_action.tiring = m_action.penetration && plan.alwaysTires();
        const QString called = m_action.tiring ? tr("Taken as cast, for a Fatigue level.")
                                               : tr("Taken as cast, for no Fatigue.");
        QString total = plan.dieCounts ? phrase(tr("%1 + die"), plan.terms.sum())
                                       : numberText(plan.terms.sum());
        if (plan.divisor > 1)
            total = phrase("(%1) / %2", total, plan.divisor);
        m_total->setText(m_action.penetration ? called
                                              : phrase(tr("Total %1; needs %2; %3"), total,
                                                       plan.needed, botchDiceText(plan.botchDice)));
        m_total->setToolTip(tooltipText(withTerms({}, plan.terms).text()));
    }
    m_desk.referee.revise(m_action);
}

void OptionsPage::send() {
    const bool typed = !m_penetration->text().trimmed().isEmpty();
    if (m_generalLevel && m_generalLevel->value() == 0)
        emit m_desk.complaint(tr("A General spell needs its level."));
    else if (typed && !m_action.penetration)
        emit m_desk.complaint(
            phrase(tr("A penetration is a whole number, at most %1."), limits::penetration));
    else if (!knowsPenetration(m_action))
        emit m_desk.complaint(parma::tr(
            "Type the penetration that was called out: only a magus or a creature rolls it."));
    else if (m_dice && !m_dice->text().trimmed().isEmpty())
        m_desk.type(m_dice->text(), isRolledFor() && !m_action.penetration);
    else
        m_desk.referee.proceed();
}

} // namespace

QWidget* optionsPage(Desk& desk, const SpellAction& action) {
    return new OptionsPage(desk, action);
}

} // namespace parma::ui
