#include "import/import.h"
#include "import/spell_csv.h"
#include "play/resolve.h"
#include "scenario/built_in.h"
#include "scenario/built_in_effects.h"
#include "scenario/scenario.h"
#include "scenario/text_file.h"
#include "store/saga_json.h"
#include "store/saga_reader.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

#include <algorithm>

using namespace parma;

class BuiltInTest : public QObject {
    Q_OBJECT

    static QList<Spell> everyPower() {
        QList<Spell> powers;
        for (const Character& character : bestiary())
            powers << character.sheet.powers;
        return powers;
    }

    /// Empty if the spell did something to that target, or said why not.
    static QString silenceOf(const Saga& saga, Spell spell, const Combatant& target) {
        spell.level = spell.level > 0 ? spell.level : 30;
        const SpellAction action{.by = saga.fight().combatants[0].id,
                                 .at = {target.id},
                                 .spell = spell,
                                 .penetration = 200};
        const Script script{.dice = QList<Throw>(40, 6)};
        Dice dice(1);
        ScriptedTable table(script, dice);
        const Resolution resolution = resolve(saga, action, table);
        const Impact& impact = resolution.spell->impacts.first();
        if (impact.outcome == Outcome::Immune)
            return impact.immunity.value_or(QString()).isEmpty() ? "is immune for no reason" : "";
        if (impact.outcome != Outcome::Affected)
            return "is not reached";
        Saga after = saga;
        applyEvents(after, resolution.step.events);
        QString told;
        for (const Entry& entry : resolution.step.entries) {
            told += entry.headline;
            for (const Line& line : entry.lines)
                told += line.text;
        }
        const bool changed = after.fight().combatants != saga.fight().combatants;
        const bool rolled = !impact.done.rolls.isEmpty() || !impact.done.damage.isEmpty();
        return changed || rolled || told.contains(spell.gist, Qt::CaseInsensitive)
                   ? ""
                   : "hears nothing";
    }

    static Spell spellOfStep(const Scenario& scenario, int index) {
        return std::get<SpellAction>(scenario.steps[index].command).spell;
    }

private slots:
    void noSpellOrPowerDoesNothingInSilence() {
        const Saga saga =
            parseScenario(R"({"rules": {"edition": 5, "wounds": "by_size", "resistance": "book"},
            "combatants": [{"name": "Ysolde", "kind": "magus", "finesse": 20},
                {"from": "Standard Soldier", "fatigue": 1, "wounds": ["light"]},
                {"from": "Wolf", "fatigue": 1, "wounds": ["light"]},
                {"from": "Ghostly Warder"}]})")
                .opening;
        QStringList faults;
        for (const QList<Spell>& list : {builtInSpells().mid(5), everyPower()}) {
            for (const Spell& spell : list) {
                QVERIFY2(!spell.gist.isEmpty(), qPrintable(spell.name));
                for (const Combatant& target : saga.fight().combatants.mid(1))
                    if (const QString fault = silenceOf(saga, spell, target); !fault.isEmpty())
                        faults << phrase("%1: %2 %3", spell.name, target.name(), fault);
            }
            const auto played = std::ranges::count_if(list, [](const Spell& spell) {
                return !partsOf(spell).isEmpty() || spell.strips ||
                       spell.kind != SpellKind::Plain ||
                       (spell.effect && !spell.effect->does.isEmpty());
            });
            qInfo() << played << "are played, and" << list.size() - played << "are reminders";
        }
        QVERIFY2(faults.isEmpty(), qPrintable(phrase("%1: %2", faults.size(), faults.join('\n'))));
    }

    void aNameIsSoughtOnTheSheetThenInTheLibraryThenBuiltIn() {
        const Scenario scenario = parseScenario(R"({
            "library": {"spells": [{"from": "Pilum of Fire", "damage": 16}]},
            "combatants": [{"name": "A", "spells": [{"from": "Pilum of Fire", "score": 9}, "Coat of Flame"]},
                           {"from": "Wolf", "name": "B", "soak": 20}, {"from": "Bonisagus magus"}],
            "steps": [{"do": "strike", "by": "A", "at": "B", "spell": "pilum of fire"},
                      {"do": "strike", "by": "B", "at": "A", "spell": "Pilum of Fire"},
                      {"do": "strike", "at": "Bonisagus magus", "spell": "Demons Eternal Oblivion", "level": 15},
                      {"do": "edit", "who": "A", "sheet": {"name": "A"}},
                      {"do": "strike", "by": "A", "at": "B", "spell": {"from": "Pilum of Fire", "level": 25}}]})");
        QCOMPARE(spellOfStep(scenario, 0).score, 9);
        QVERIFY(spellOfStep(scenario, 1).damage == 16 && !spellOfStep(scenario, 1).score);
        QVERIFY(spellOfStep(scenario, 2).level == 15 && spellOfStep(scenario, 2).strips);
        QVERIFY(spellOfStep(scenario, 4).level == 25 && !spellOfStep(scenario, 4).score);
        const QList<Combatant>& all = scenario.opening.fight().combatants;
        QVERIFY(all[0].sheet.spells[1] == *builtInSpell("Coat of Flame"));
        QVERIFY(all[1].sheet.nature == Nature::Animal && all[1].sheet.soak == 20);
        for (const char* unknown : {R"({"combatants": [{"from": "Nobody"}]})",
                                    R"({"combatants": [{"from": "Wolf"}, {"from": "Wolf"}]})",
                                    R"({"combatants": [{"name": "A", "spells": ["Nothing"]}]})"})
            QVERIFY_THROWS_EXCEPTION(InputError, parseScenario(unknown));
    }

    void anOldSagasSpellsGainTheirEffectsUnlessEdited() {
        const QByteArray spells = R"([
            {"name": "ward Against heat and flames", "arts": "ReIg", "level": 25,
             "effect": {"name": "Ward against Heat and Flames", "soak": 15, "against": "Ig"}},
            {"name": "Curse of the Leprous Flesh", "arts": "PeCo", "level": 25, "wound": "incapacitating"},
            {"name": "Circle of Encompassing Flame", "arts": "CrIg", "level": 35},
            {"name": "Coat of Flame", "arts": "CrIg", "level": 25, "damage": 9},
            {"name": "Coat of Flame", "arts": "CrAu", "level": 25}])";
        for (const int format : {2, 3}) {
            SagaReader reader;
            reader.add(encodeOpening({}).replace("\"format\":3",
                                                 "\"format\":" + QByteArray::number(format)));
            reader.add(R"({"name": "Keep", "round": 1, "asked": {"do": "keep"},
                           "events": [{"event": "spells", "index": 0, "value": )" +
                       spells + "}]}");
            reader.finish();
            const QList<Spell> kept = reader.take(1).saga().library.spells;
            for (int index = 0; index < kept.size(); ++index)
                QCOMPARE(kept[index].does == builtInSpell(kept[index].name)->does,
                         format == 2 && index < 3);
            QCOMPARE(!kept[0].effect && !kept[1].wound, format == 2);
        }
    }

    void aPowerGainsTheEffectThatTheBestiaryGivesIt() {
        Sheet sheet{.name = "Old jinni"};
        sheet.powers = {{.name = "Flesh To Stone", .arts = *parseArts("Te"), .cost = 7}};
        gainBuiltInEffects(sheet);
        QVERIFY(!sheet.powers[0].does.isEmpty() && sheet.powers[0].cost == 7);
    }

    void anImportBringsEffectsAndAPlainNature() {
        const auto sheetOf = [](const QString& text) {
            return importText(text).characters[0].sheet;
        };
        QVERIFY(sheetOf("Hugh\nCharacteristics: Int 0, Sta +1\n").nature == Nature::Human);
        QVERIFY(sheetOf("Dog\nCharacteristics: Cun 0, Sta +1\n").nature == Nature::Animal);
        QVERIFY(!sheetOf("Imp\nInfernal Might: 5\nCharacteristics: Int 0, Sta +1\n").nature);
        QVERIFY(!sheetOf("Clod\nMagic Might: 5 (Terram)\nCharacteristics: Cun 0, Sta +1\n").nature);
        for (const char* list : {"Name,Arts,Level\nCall to Slumber,ReMe,10\n",
                                 "name,arts,level,strips\nCall to Slumber,ReMe,15,\n"})
            QVERIFY(importText(list).spells[0].does == builtInSpell("The Call to Slumber")->does);
    }

    void anEffectsOwnPartsComeBackFromCsv() {
        Spell spell = *builtInSpell("Pilum of Fire");
        spell.effect = effectOf(Condition::Blind);
        spell.gist = "=1, \"2\"";
        spell.largest = -1;
        QVERIFY(importText(decodeText(spellCsv({spell}))).spells == QList{spell});
    }
};
PARMA_SUITE(BuiltInTest)

#include "built_in_test.moc"
