#include "model/part.h"

#include "model/overloaded.h"
#include "model/text.h"

#include <QHash>

namespace parma {
namespace {

QString modifyText(const part::Modify& modify) {
    QString total = modify.trait.isEmpty() ? totalName(modify.total) : traitsText(modify.trait);
    if (modify.way)
        total = std::array{tr("formulaic %1"), tr("spontaneous %1"),
                           tr("ritual %1")}[static_cast<size_t>(*modify.way)]
                    .arg(total);
    QString text = phrase("%1 %2", total, signedText(modify.by));
    if (modify.halves || modify.doubles)
        text = modify.halves ? phrase(tr("%1 halved"), total)
                             : phrase(tr("%1 doubled, at least %2"), total, signedText(modify.by));
    else if (modify.by == 0)
        text = total;
    if (modify.form) {
        const bool defends = modify.total == Total::Soak || modify.total == Total::Defence ||
                             modify.total == Total::Resistance;
        text =
            phrase(defends ? tr("%1 against %2") : tr("%1 with %2"), text, fullName(*modify.form));
    }
    if (modify.missile)
        text = phrase(*modify.missile ? tr("%1 for missiles") : tr("%1 in melee"), text);
    if (modify.spoken)
        text = phrase(tr("%1 with words"), text);
    return modify.botchDice == 0
               ? text
               : phrase(tr("%1, botch dice %2"), text, signedText(modify.botchDice));
}

QString wardText(const part::Ward& ward) {
    const std::array dangers{tr("harm"), tr("weapons"), tr("mundane weapons"), tr("spells"),
                             tr("beings")};
    QStringList words{ward.realm ? realmNames().at(static_cast<int>(*ward.realm)) : QString(),
                      ward.form ? fullName(*ward.form) : QString(),
                      ward.missile ? (*ward.missile ? tr("missile") : tr("melee")) : QString(),
                      ward.nature ? natureName(*ward.nature).toLower() : QString(),
                      dangers[static_cast<size_t>(ward.against)],
                      ward.below ? phrase(tr("below %1"), signedText(*ward.below)) : QString()};
    return phrase(ward.once ? tr("stops %1 once") : tr("stops %1"), sentences(words));
}

QString deedText(const part::Deed& deed) {
    using namespace part;
    return std::visit(
        Overloaded{[](const Damage& damage) {
                       return phrase(damage.fades > 0 ? tr("fading damage %1") : tr("damage %1"),
                                     signedText(damage.bonus));
                   },
                   [](const Wound& wound) { return woundName(wound.grade); },
                   [](const Tire& tire) {
                       return phrase(tire.levels < 0 ? tr("restores Fatigue %1") : tr("Fatigue %1"),
                                     std::abs(tire.levels));
                   },
                   [](const Heal& heal) {
                       return heal.all ? phrase(tr("heals all up to %1"), woundName(heal.grade))
                                       : phrase(tr("heals %1"), woundName(heal.grade));
                   },
                   [](const Drain& drain) {
                       return phrase(tr("Might points %1"), signedText(-drain.points));
                   },
                   [](const SwapFatigue&) { return tr("exchanges Fatigue"); },
                   [](const End& end) {
                       return phrase(tr("no longer %1"), conditionName(end.condition).toLower());
                   },
                   [](const Dispel& dispel) {
                       return dispel.arts ? phrase(tr("dispels %1"), abbreviation(*dispel.arts))
                                          : tr("dispels");
                   },
                   [](const Roll& roll) {
                       return phrase(tr("%1 against %2"), traitsText(roll.traits), roll.ease);
                   },
                   [](const Impose& impose) { return conditionName(impose.condition).toLower(); },
                   [](const Modify& modify) { return modifyText(modify); },
                   [](const Ward& ward) { return wardText(ward); },
                   [](const Escape& escape) {
                       if (escape.traits.isEmpty())
                           return tr("can be left at will");
                       return phrase(escape.toAct ? tr("%1 of %2 to act")
                                                  : tr("%1 of %2 to end it"),
                                     traitsText(escape.traits), escape.ease);
                   },
                   [](const Enchant&) { return tr("the weapon must penetrate"); },
                   [](const Shape& shape) { return phrase(tr("shape: %1"), shape.name); },
                   [](const Break& end) {
                       return end.cause == Break::Cause::Harmed ? tr("until harmed")
                                                                : tr("until attacking");
                   }},
        deed);
}

} // namespace

bool Part::isLasting() const {
    static const size_t first = part::Deed(part::Impose{}).index();
    return deed.index() >= first;
}

bool Part::operator==(const Part& other) const = default;

Parts blankParts() {
    return []<class... All>(const std::variant<All...>*) {
        return Parts{Part{All{}}...};
    }(static_cast<part::Deed*>(nullptr));
}

QString conditionName(Condition condition) {
    const std::array names{tr("Asleep"),     tr("Helpless"), tr("Held"),       tr("Prone"),
                           tr("Invisible"),  tr("Blind"),    tr("Silenced"),   tr("Deaf"),
                           tr("Stunned"),    tr("Disarmed"), tr("Frightened"), tr("Calmed"),
                           tr("Controlled"), tr("Flying"),   tr("Lame"),       tr("Numb"),
                           tr("In Twilight")};
    static_assert(std::tuple_size_v<decltype(names)> == conditionCount);
    return names[static_cast<size_t>(condition)];
}

QString natureName(Nature nature) {
    const std::array names{tr("Human"),     tr("Animal"), tr("Plant"), tr("Spirit"),
                           tr("Elemental"), tr("Corpse"), tr("Thing")};
    return names[static_cast<size_t>(nature)];
}

QString totalName(Total total) {
    const std::array names{tr("attack"),
                           tr("defence"),
                           tr("weapon damage"),
                           tr("Soak"),
                           tr("attacks at the bearer"),
                           tr("defence against a grapple"),
                           tr("initiative"),
                           tr("casting"),
                           tr("penetration"),
                           tr("aiming"),
                           tr("Concentration"),
                           tr("recovery"),
                           tr("Magic Resistance"),
                           tr("fast-casting speed"),
                           tr("Twilight rolls"),
                           tr("Certamen"),
                           tr("wound penalty"),
                           tr("Fatigue penalty"),
                           tr("Ability rolls"),
                           tr("Size"),
                           tr("physical rolls"),
                           tr("all rolls"),
                           tr("Strength"),
                           tr("Stamina"),
                           tr("Dexterity"),
                           tr("Quickness")};
    return names[static_cast<size_t>(total)];
}

QString traitsText(const QString& traits) {
    const QHash<QString, QString> names{{"int", tr("Intelligence")},
                                        {"per", tr("Perception")},
                                        {"pre", tr("Presence")},
                                        {"com", tr("Communication")},
                                        {"str", tr("Strength")},
                                        {"sta", tr("Stamina")},
                                        {"dex", tr("Dexterity")},
                                        {"qik", tr("Quickness")},
                                        {"size", tr("Size")},
                                        {"encumbrance", tr("Encumbrance")},
                                        {"-", "−"}};
    QStringList words = QString(traits).replace("+", " + ").split(' ', Qt::SkipEmptyParts);
    for (QString& word : words)
        word = names.value(word.toLower(), word);
    return words.join(' ');
}

QString summary(const Part& part) {
    const std::array ifs{QString("%1"), tr("%1 on a failure"), tr("%1 on a botch"),
                         tr("%1 on a success")};
    const std::array whens{QString("%1"), tr("%1 each round"), tr("%1 a round"),
                           tr("%1 at each try"), tr("%1 if it passes armour")};
    QString text = phrase(ifs[static_cast<size_t>(part.given)],
                          phrase(whens[static_cast<size_t>(part.when)], deedText(part.deed)));
    if (part.rounds > 0)
        text = phrase(tr("%1 for %2"), text, roundsText(part.rounds));
    if (part.on == part::On::Caster)
        text = phrase(tr("%1 for the caster"), text);
    return part.with.isEmpty() ? text : phrase("%1: %2", part.with, text);
}

QString summary(const Parts& parts) {
    QStringList texts;
    for (const Part& part : parts)
        texts << summary(part);
    return texts.join(", ");
}

} // namespace parma
