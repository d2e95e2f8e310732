#include "board/path_tip.h"

#include "model/refusal.h"
#include "narrate/wording.h"
#include "odds/attack_odds.h"
#include "odds/odds.h"
#include "rules/defences.h"
#include "rules/distance.h"
#include "rules/launch.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QPainter>

namespace parma::ui {

PathTip::PathTip(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Odds"));
    hide();
}

void PathTip::addOdds(const Desk& desk, const SpellAction& action, CombatantId target) {
    const Odds odds = oddsOf(desk.fight(), desk.saga().settings, action, target);
    for (const Outcome outcome : {Outcome::Affected, Outcome::Through, Outcome::Resisted,
                                  Outcome::Immune, Outcome::Missed, Outcome::Stopped}) {
        if (odds[outcome] > 0)
            m_figures << Figure{outcomeName(outcome), chanceText(odds, outcome),
                                outcomeFill(outcome), odds[outcome]};
        if (outcome == Outcome::Affected && odds.shakenOff > 0)
            m_figures << Figure{tr("but shaken off"), chanceText(odds.shakenOff), Qt::transparent};
    }
    if (odds.notCast > 0)
        m_figures << Figure{tr("Not cast"), chanceText(odds.notCast), theme().muted, odds.notCast};
    const QList<int> levels = levelsOf(desk.resistance().shellsOn(desk.fight()[target]));
    QStringList falls;
    for (qsizetype index = 0; index < levels.size(); ++index)
        if (levels[index] > 0)
            falls << phrase("%1: %2", levels[index], chanceText(odds.falls[index]))
                         .replace(' ', QChar::Nbsp);
    if (!falls.isEmpty() && !action.spell.aimed)
        m_footnote = tr("Shells that fall") + '\n' + falls.join(" · ");
}

QString PathTip::fateOfAegis(const SpellAction& action, const Passage& passage) {
    if (action.spell.kind != SpellKind::Breaker || passage.crossings.isEmpty() ||
        passage.crossings.first().shell != Crossing::aegis)
        return {};
    if (passage.fellsAegis())
        return action.delivery == Delivery::Cast ? tr("The Aegis will fall, if the spell is cast.")
                                                 : tr("The Aegis will fall.");
    return phrase(tr("The Aegis will stand: it takes a Boundary breaker above level %1."),
                  passage.crossings.first().level);
}

void PathTip::addGates(const PathPreview& preview) {
    for (const Gate& gate : preview.gates) {
        QString value = phrase(tr("passed at %1"), gate.passedAbove + 1);
        if (gate.breaks)
            value = phrase(tr("%1 · broken"), gate.passedAbove + 1);
        else if (gate.fallsAbove)
            value = phrase(tr("%1 · falls at %2"), gate.passedAbove + 1, *gate.fallsAbove + 1);
        m_figures << Figure{gate.name, value};
    }
    if (const auto* contest = std::get_if<Contest>(&preview.beyond))
        m_footnote = phrase(tr("Then the roll: spell %1, target %2"),
                            signedText(contest->spellBonus()), signedText(contest->targetBonus()));
    else if (preview.gates.isEmpty())
        m_footnote = tr("Nothing resists it");
}

void PathTip::describe(const Desk& desk, const SpellAction& action, CombatantId target,
                       const PathPreview& preview, bool atAegis) {
    const QString name = desk.fight()[target].name();
    m_title = phrase("%1 → %2", label(action.spell), atAegis ? tr("the Aegis") : name);
    m_obstacle.clear();
    m_subtitle.clear();
    m_figures.clear();
    m_footnote.clear();
    if (needsLevel(action)) {
        m_subtitle = tr("A General spell: its level is asked for at the drop.");
    } else if (!preview.refusal.isEmpty()) {
        m_subtitle = preview.refusal;
    } else if (atAegis) {
        m_footnote = phrase(tr("Whatever passes it goes on to %1."), name);
    } else if (!knowsPenetration(action)) {
        m_subtitle = tr("The penetration that it needs");
        addGates(preview);
    } else {
        m_subtitle =
            phrase(preview.rollsDie ? tr("Penetration %1 before the die") : tr("Penetration %1"),
                   preview.beforeDice);
        if (const int copies = static_cast<int>(action.at.count(target)); copies > 1)
            m_subtitle += '\n' + tr("The best of %n copies", nullptr, copies);
        if (desk.resistance().has(Feature::MagicResistance) && desk.preferences.showOdds)
            for (const Gate& gate : preview.gates)
                m_subtitle += '\n' + gate.name;
        if (desk.preferences.showOdds)
            addOdds(desk, action, target);
        else
            addGates(preview);
    }
    if (!needsLevel(action) && preview.refusal.isEmpty() && !atAegis)
        m_obstacle =
            withCapital(defencesOf(desk.fight(), desk.saga().settings, action, desk.fight()[target])
                            .immunity.value_or(QString()));
    if (m_obstacle.isEmpty())
        m_obstacle = outOfRange(desk.fight(), action);
    if (!needsLevel(action))
        m_subtitle = (fateOfAegis(action, preview.passage) + '\n' + m_subtitle).trimmed();

    if (!action.multiple && action.delivery == Delivery::Cast && mostCopies(action.spell) > 1)
        m_footnote = (m_footnote + '\n' + tr("Drop it again for another copy.")).trimmed();
    fit();
}

void PathTip::describe(const Desk& desk, const Attack& attack) {
    const Fight& fight = desk.fight();
    const Ruleset rules(desk.saga().settings);
    m_title = phrase("%1 → %2", label(Deed(attack)), fight.nameOf(attack.at));
    m_obstacle.clear();
    m_figures.clear();
    m_footnote.clear();
    try {
        const AttackPlan plan = planAttack(fight, rules, attack);
        m_obstacle = outOfRange(fight, attack);
        const AttackPlan::Defender& defender = plan.guard ? *plan.guard : plan.target;
        const QString bonus = signedText(plan.attack.terms.sum());
        m_subtitle = defender.defence.helpless
                         ? phrase(tr("Attack %1, and no defence"), bonus)
                         : phrase(tr("Attack %1, defence %2, Soak %3"), bonus,
                                  signedText(defender.defence.terms.sum()), defender.soak.sum());
        if (plan.guard)
            m_subtitle =
                phrase(tr("%1 will take it."), fight.nameOf(*guardOf(fight, attack.at.who))) +
                '\n' + m_subtitle;
        if (plan.attackers.size() > 1)
            m_footnote =
                tr("A hit lands %n such blows.", nullptr, static_cast<int>(plan.attackers.size()));
        const AttackOdds odds =
            desk.preferences.showOdds ? oddsOf(fight, rules, attack) : AttackOdds{};
        const auto chances = namedChances(odds, rules.harm, attack.manner);
        const qsizetype harmless = (odds.missed > 0 ? 1 : 0) + (odds.unharmed > 0 ? 1 : 0);
        for (const auto& [name, chance] : chances) {
            const qsizetype index = m_figures.size();
            const QColor safe = index == 0 && odds.missed > 0 ? theme().muted : theme().safe;
            m_figures << Figure{name, chanceText(chance),
                                index < harmless ? safe
                                                 : blend(theme().parma, theme().harm,
                                                         static_cast<double>(index - harmless) / 4),
                                chance};
        }
    } catch (const Refusal& refusal) {
        m_subtitle = refusal.reason;
    }
    fit();
}

void PathTip::fit() {
    QStringList spoken{m_title, m_subtitle};
    if (!m_obstacle.isEmpty())
        spoken.insert(1, m_obstacle);
    for (const Figure& figure : std::as_const(m_figures))
        spoken << figure.name + ' ' + figure.value;
    announce(this, (spoken << m_footnote).join(". "));
    setGeometry(0, 0, std::min(parentWidget()->width(), px(320)), height());
    resize(width(), paintContents(nullptr));
    m_picture = {};
    update();
}

int PathTip::paintContents(QPainter* painter) const {
    const int left = px(11);
    const int room = width() - 2 * left;
    int y = px(8);
    y += paintWrapped(painter, {left, y}, room, m_title, bodyFont(13, true), theme().text);
    if (!m_obstacle.isEmpty())
        y +=
            paintWrapped(painter, {left, y}, room, m_obstacle, bodyFont(13, true), theme().warning);
    y += paintWrapped(painter, {left, y}, room, m_subtitle, bodyFont(12), theme().muted) + px(4);
    const bool hasBar = !m_figures.isEmpty() && m_figures.first().colour.isValid();
    const int barTop = y;
    y += hasBar ? px(14) : 0;
    double barLeft = left;
    for (const Figure& figure : m_figures) {
        QRectF line(left, std::exchange(y, y + px(19)), room, px(19));
        if (!painter)
            continue;
        if (hasBar) {
            const double length = room * figure.share;
            painter->fillRect(
                QRectF(std::exchange(barLeft, barLeft + length), barTop, length, px(9)),
                figure.colour);
            paintBox(*painter, QRectF(left, line.center().y() - px(4), px(8), px(8)), px(4),
                     figure.colour);
            line.setLeft(left + px(14));
        }
        const QFont figureFont = bodyFont(hasBar ? 13 : 12, hasBar);
        paintText(*painter, line, figure.value, figureFont, theme().text, Qt::AlignRight);
        line.setRight(line.right() - textWidth(figure.value, figureFont) - px(6));
        paintText(*painter, line, figure.name, bodyFont(hasBar ? 13 : 12), theme().text);
    }
    if (!m_footnote.isEmpty())
        y += paintWrapped(painter, {left, y + px(4)}, room, m_footnote, bodyFont(12),
                          theme().muted) +
             px(4);
    return y + px(9);
}

void PathTip::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.isNull()) {
        m_picture = canvasFor(*this);
        QPainter canvas(&m_picture);
        paintBox(canvas, rect(), 10, theme().field, theme().spell, 1.5);
        paintContents(&canvas);
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

} // namespace parma::ui
