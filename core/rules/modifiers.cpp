#include "rules/modifiers.h"

#include "model/text.h"
#include "rules/condition.h"

namespace parma {
namespace {

constexpr int bonusForTotalConcealment = 9;
constexpr int bonusAgainstProne = 6;

bool hasTrait(const Occasion& occasion, QStringView trait) {
    return std::ranges::any_of(occasion.traits, [&](QStringView each) {
        return each.compare(trait, Qt::CaseInsensitive) == 0;
    });
}

bool covers(const part::Modify& modify, const Occasion& occasion) {
    using enum Total;
    const auto is = [&](auto... totals) { return ((occasion.total == totals) || ...); };
    const auto has = [&](const auto&... traits) { return (hasTrait(occasion, traits) || ...); };
    if (!modify.trait.isEmpty())
        return has(modify.trait) && (modify.total == Roll || is(modify.total));
    switch (modify.total) {
    case All:
        return is(Attack, Defence, Initiative, Casting, Aim, Concentration, Speed, Twilight,
                  Certamen, Roll);
    case Physical:
        return is(Attack, Defence, Aim, Initiative) ||
               (is(Roll) && has(u"str", u"sta", u"dex", u"qik"));
    case Strength: return is(Damage) || has(u"str");
    case Stamina: return is(Soak, Recovery, Casting) || has(u"sta");
    case Dexterity: return is(Attack) || has(u"dex");
    case Quickness: return is(Initiative, Defence) || has(u"qik");
    case Size: return is(Size) || has(u"size");
    default: return is(modify.total);
    }
}

bool suits(const part::Modify& modify, const Occasion& occasion) {
    return covers(modify, occasion) &&
           (!modify.form || modify.form == occasion.form || modify.form == occasion.technique) &&
           modify.missile.value_or(occasion.missile) == occasion.missile &&
           (!modify.way || modify.way == occasion.way) && (!modify.spoken || occasion.spoken);
}

/// How hard `viewer` finds it to see `other`, as a bonus to the defence or to a blow of `other`.
Modifier concealmentOf(const Combatant& other, const Combatant* viewer, Total total) {
    if (hasCondition(other, Condition::Invisible))
        return {tr("invisibility"), bonusForTotalConcealment};
    if (viewer && hasCondition(*viewer, Condition::Blind))
        return {tr("a blind foe"), bonusForTotalConcealment};
    const auto degree = static_cast<size_t>(other.status.concealment);
    if (degree == 0)
        return {};
    return {concealmentName(other.status.concealment), total == Total::Attack
                                                           ? std::array{0, 1, 3, 6, 9}[degree]
                                                           : std::array{0, 3, 6, 9, 9}[degree]};
}

bool isPlainFighter(const Combatant& combatant) {
    const Status& status = combatant.status;
    return !bearsParts(combatant) && status.cover == Cover::None &&
           status.concealment == Concealment::None && !status.higherGround;
}

/// A rider's own bonus counts his height already, unless he charges downhill.
void addHeight(Modifiers& modifiers, const Combatant& own, const Combatant* other) {
    if (own.status.higherGround && !(other && other->status.higherGround) &&
        (!own.status.riding || own.status.charging))
        modifiers.list << Modifier{tr("higher ground"), 1};
}

} // namespace

int Modifiers::divisor() const {
    constexpr int most = 10;
    return 1 << std::min<qsizetype>(most, std::ranges::count_if(list, &Modifier::halves));
}

Modifiers modifiersOf(const Combatant& combatant, const Occasion& occasion) {
    Modifiers modifiers;
    if (!bearsParts(combatant))
        return modifiers;
    forEachPartOn(combatant, [&](const Part& part, const QString& source, const Effect* effect) {
        const auto* modify = part.as<part::Modify>();
        if (!modify || !suits(*modify, occasion) ||
            (modify->total == Total::Damage && effect && !effect->weapon.isEmpty() &&
             effect->weapon != occasion.weapon))
            return;
        modifiers.list << Modifier{source.isEmpty() ? tr("nature") : source,
                                   modify->doubles ? std::max(modify->by, occasion.figure)
                                                   : modify->by,
                                   modify->botchDice, modify->halves};
    });
    return modifiers;
}

Modifiers attackModifiers(const Combatant& attacker, const Combatant* defender,
                          const Weapon& weapon) {
    if (isPlainFighter(attacker) && !(defender && bearsParts(*defender)))
        return {};
    Occasion occasion{.total = Total::Attack,
                      .form = weapon.form,
                      .missile = weapon.missile,
                      .weapon = weapon.name};
    Modifiers modifiers = modifiersOf(attacker, occasion);
    if (const Modifier unseen = concealmentOf(attacker, defender, Total::Attack);
        unseen.by > 0 && !weapon.missile)
        modifiers.list << unseen;
    addHeight(modifiers, attacker, defender);
    if (!defender)
        return modifiers;
    occasion.total = Total::AttacksAt;
    modifiers.list << modifiersOf(*defender, occasion).list;
    if (!weapon.missile && hasCondition(*defender, Condition::Prone))
        modifiers.list << Modifier{tr("a prone foe"), bonusAgainstProne};
    return modifiers;
}

Modifiers defenceModifiers(const Combatant& defender, const Combatant* attacker, bool missile,
                           std::optional<Art> form) {
    if (isPlainFighter(defender) && !(attacker && bearsParts(*attacker)))
        return {};
    Modifiers modifiers =
        modifiersOf(defender, {.total = Total::Defence, .form = form, .missile = missile});
    Modifier shelter = concealmentOf(defender, attacker, Total::Defence);
    if (const int cover = 3 * static_cast<int>(defender.status.cover); cover > shelter.by)
        shelter = {coverName(defender.status.cover), cover};
    if (shelter.by > 0)
        modifiers.list << shelter;
    addHeight(modifiers, defender, attacker);
    return modifiers;
}

int sizeOf(const Combatant& combatant) {
    const auto* shape = partOn<part::Shape>(
        combatant, [](const part::Shape& each) { return each.size.has_value(); });
    return (shape ? *shape->size : combatant.sheet.size) +
           modifiersOf(combatant, {Total::Size}).sum();
}

const QList<Weapon>& weaponsOf(const Combatant& combatant) {
    const auto* shape = partOn<part::Shape>(
        combatant, [](const part::Shape& each) { return each.weapons.has_value(); });
    return shape ? *shape->weapons : combatant.sheet.weapons;
}

} // namespace parma
