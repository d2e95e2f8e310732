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

/// Why `viewer` cannot see `other`; empty if he can.
QString concealmentOf(const Combatant& other, const Combatant* viewer) {
    if (hasCondition(other, Condition::Invisible))
        return tr("invisibility");
    return viewer && hasCondition(*viewer, Condition::Blind) ? tr("a blind foe") : QString();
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
    if (!bearsParts(attacker) && !(defender && bearsParts(*defender)))
        return {};
    Occasion occasion{.total = Total::Attack,
                      .form = weapon.form,
                      .missile = weapon.missile,
                      .weapon = weapon.name};
    Modifiers modifiers = modifiersOf(attacker, occasion);
    if (const QString unseen = weapon.missile ? QString() : concealmentOf(attacker, defender);
        !unseen.isEmpty())
        modifiers.list << Modifier{unseen, bonusForTotalConcealment};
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
    if (!bearsParts(defender) && !(attacker && bearsParts(*attacker)))
        return {};
    Modifiers modifiers =
        modifiersOf(defender, {.total = Total::Defence, .form = form, .missile = missile});
    if (const QString unseen = concealmentOf(defender, attacker); !unseen.isEmpty())
        modifiers.list << Modifier{unseen, bonusForTotalConcealment};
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
