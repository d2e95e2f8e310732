#include "library/search.h"
#include "rules/groups.h"
#include "scenario/built_in.h"
#include "support/suite.h"

#include <QSet>
#include <QTest>

using namespace parma;

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void holdsTheCoreSpellsAndTheHouseRules() {
        QCOMPARE(builtInSpells().size(), 360 + 5);
        QCOMPARE(summary(*builtInSpell("pilum of fire")), "CrIg 20 · damage 15");
        QVERIFY(spellFiguresNotice().contains("CC-BY-SA 4.0"));

        for (const Spell& spell : builtInSpells().mid(5))
            QVERIFY2(spell.range && spell.duration && spell.target, qPrintable(spell.name));
        QCOMPARE(std::ranges::count(builtInSpells(), true, &Spell::ritual), 39);
    }

    void searchesByNameArtsAndLevel() {
        QCOMPARE(searchSpells("pil", {}, 5).value(0).name, "Pilum of Fire");
        const QList<Spell> found = searchSpells("crig 35", {}, 50);
        QVERIFY(found.contains(*builtInSpell("Ball of Abysmal Flame")));
        QVERIFY(!found.contains(*builtInSpell("Pilum of Fire")));
        QCOMPARE(searchSpells("pil", {{.name = "Pillar of Salt"}}, 5).value(0).name,
                 "Pillar of Salt");
    }

    void aQuickSpellIsTyped() {
        QCOMPARE(summary(*parseQuickSpell("crig 20")), "CrIg 20");
        QCOMPARE(summary(*parseQuickSpell("Creo Ignem 20 + 15")), "CrIg 20 · damage 15");
        QCOMPARE(summary(*parseQuickSpell("revi40 shell 12")), "ReVi 40 · shell 12");
        QVERIFY(!parseQuickSpell("igcr 20"));
    }

    void theKnightFightsOnFootUntilHeMounts() {
        const auto found = std::ranges::find(bestiary(), "Knight (companion)",
                                             [](const Character& each) { return each.sheet.name; });
        Combatant knight{.sheet = found->sheet};
        QCOMPARE(wieldedBy(knight)->attack, 14);
        knight.status.riding = true;
        QCOMPARE(wieldedBy(knight)->attack, 17);
        QCOMPARE(knight.sheet.abilities.value("Ride"), 5);
        QCOMPARE(knight.sheet.weapons[3].missileDefence, 8);
    }

    void theBestiaryHoldsFiguresAlone() {
        QCOMPARE(bestiary().size(), 86);
        QSet<QString> names;
        for (const Character& character : bestiary()) {
            names << character.sheet.name;
            QVERIFY(character.sheet.source.isEmpty());
            for (const Spell& power : character.sheet.powers)
                QVERIFY(power.description.isEmpty());
        }
        QCOMPARE(names.size(), 86);
    }
};
PARMA_SUITE(LibraryTest)

#include "library_test.moc"
