#include "rules/traits.h"

#include "model/text.h"
#include "rules/condition.h"

#include <QRegularExpression>
#include <algorithm>

namespace parma {
namespace {

bool isCalled(QStringView written, QStringView name) {
    written = written.trimmed();
    if (!written.startsWith(name, Qt::CaseInsensitive))
        return false;
    const QStringView rest = written.mid(name.size()).trimmed();
    return rest.isEmpty() || rest.startsWith(u'(');
}

struct Trait {
    const char16_t* key;
    const char16_t* name;
    int Sheet::*member;
};

constexpr std::array<Trait, 16> sheetTraits{
    {{u"int", u"Intelligence", &Sheet::intelligence},
     {u"per", u"Perception", &Sheet::perception},
     {u"pre", u"Presence", &Sheet::presence},
     {u"com", u"Communication", &Sheet::communication},
     {u"str", u"Strength", &Sheet::strength},
     {u"sta", u"Stamina", &Sheet::stamina},
     {u"dex", u"Dexterity", &Sheet::dexterity},
     {u"qik", u"Quickness", &Sheet::quickness},
     {u"size", u"Size", &Sheet::size},
     {u"encumbrance", u"Encumbrance", &Sheet::encumbrance},
     {u"Concentration", u"Concentration", &Sheet::concentration},
     {u"Finesse", u"Finesse", &Sheet::finesse},
     {u"Leadership", u"Leadership", &Sheet::leadership},
     {u"Penetration", u"Penetration", &Sheet::penetration},
     {u"Magic Theory", u"Magic Theory", &Sheet::magicTheory},
     {u"Parma Magica", u"Parma", &Sheet::parma}}};

} // namespace

int abilityOf(const Sheet& sheet, QStringView name) {
    for (auto each = sheet.abilities.begin(); each != sheet.abilities.end(); ++each)
        if (isCalled(each.key(), name))
            return each.value();
    return 0;
}

bool hasVirtue(const Sheet& sheet, QStringView name) {
    return std::ranges::any_of(sheet.virtues,
                               [&](const QString& each) { return isCalled(each, name); });
}

Modifiers traitTerms(const Combatant& combatant, const QString& traits) {
    static const QRegularExpression term(R"((^|\+|\s[-−–]|[−–])\s*(.+?)\s*(?=$|\+|\s-|[−–]))");
    Modifiers terms;
    QStringList keys;
    for (const QRegularExpressionMatch& match : term.globalMatch(traits)) {
        const QString word = match.captured(2);
        const auto own = std::ranges::find_if(sheetTraits, [&](const Trait& each) {
            return isCalled(word, each.key) || isCalled(word, each.name);
        });
        keys << (own == sheetTraits.end() ? word : QString::fromUtf16(own->key));
        int score = own == sheetTraits.end() ? abilityOf(combatant.sheet, word)
                                             : combatant.sheet.*own->member;
        if (keys.last() == u"size")
            score = sizeOf(combatant) - modifiersOf(combatant, {Total::Size}).sum();
        const bool adds = match.captured(1).isEmpty() || match.captured(1) == u"+";
        terms.list << Modifier{traitsText(keys.last()), adds ? score : -score};
    }
    Occasion occasion;
    for (const QString& key : std::as_const(keys))
        occasion.traits << key;
    terms.list << modifiersOf(combatant, occasion).list;
    if (const int penalty = penaltyOf(combatant); penalty != 0)
        terms.list << Modifier{tr("wounds and Fatigue"), penalty};
    return terms;
}

TraitRoll rollTraits(const Combatant& combatant, const QString& traits, int ease, bool simple,
                     Table& table) {
    const Modifiers terms = traitTerms(combatant, traits);
    return {combatant.id, terms.list,
            rollStress({.purpose = Purpose::Trait,
                        .by = combatant.id,
                        .bonus = terms.sum(),
                        .botchDice = terms.stressBotchDice(),
                        .ease = ease,
                        .simple = simple},
                       table),
            ease};
}

} // namespace parma
