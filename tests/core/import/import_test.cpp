#include "exports/fight_export.h"
#include "import/import_command.h"
#include "import/spell_csv.h"
#include "model/limits.h"
#include "model/list_limit.h"
#include "play/roster.h"
#include "reading.h"
#include "scenario/built_in.h"
#include "scenario/input_error.h"
#include "support/random_fight.h"
#include "support/samples.h"

#include <QDir>
#include <QTest>

using namespace parma;

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void aCutLeavesNoHalfCharacter() {
        const QString dragon = QStringLiteral("🐉");
        QCOMPARE(quoted(QString(59, 'a') + dragon), "“" + QString(59, 'a') + "…”");

        const QString old(limits::sourceLength - 3, 'a');
        Saga saga;
        saga.library.roster << Character{{.name = "Wat", .notes = old}};
        Imported imported;
        imported.addCharacter({.name = "Wat", .notes = dragon});
        const Import command = importCommand(saga, imported, true);
        QCOMPARE(command.keep.library.roster.first().sheet.notes, old + "\n\n");
    }

    void reads_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(test::dataPath("data/import")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName()))
                << test::dataPath("data/readings/" + file.baseName() + ".txt");
    }

    void reads() {
        QFETCH(QString, path);
        const Imported imported = importText(test::importSample(QTest::currentDataTag()));
        QCOMPARE(test::readingOf(imported), readTextFile(path).trimmed().split('\n'));
        QCOMPARE(imported.warnings.value(0).text, QString());
    }

    void oneBadLineCostsOnlyThatLine() {
        const Imported block = importText(
            test::importSample("magus-5e.txt").replace("(ReHe(Aq) 15) +17", "(fifteen)"));
        QCOMPARE(block.characters[0].sheet.spells.size(), 2);
        QCOMPARE(block.warnings.size(), 1);
        QCOMPARE(block.warnings[0].line, 18);

        const Imported list =
            importText(test::importSample("spells.csv").replace("Mu,Te", "Mu,Xx"));
        QCOMPARE(list.spells.size(), 2);
        QCOMPARE(list.warnings.size(), 1);
        QCOMPARE(list.warnings[0].line, 3);
    }

    void aMissingFoundryFigureIsWarnedOf() {
        const Imported hound =
            importText(test::importSample("foundry-old.json").replace("15", "null"));
        QCOMPARE(hound.warnings.value(0).text, "Might has no number, and is taken as 0.");
    }

    void onlyKnownWordsSayYes() {
        const auto read = [](const QString& word) {
            return importText(
                phrase("name;arts;level;breaker;strips\nCrack;PeVi;10;%1;%1\n", word));
        };
        for (const auto& [words, meant] :
             {std::pair{QStringList{"FALSCH", "FAUX", "non", "Não", "0,0"}, false},
              {{"WAHR", "oui", "Sí", "x", "1.0"}, true}})
            for (const QString& word : words) {
                const Imported imported = read(word);
                QCOMPARE(imported.spells.value(0).kind == SpellKind::Breaker, meant);
                QCOMPARE(imported.spells.value(0).strips.has_value(), meant);
                QVERIFY(imported.warnings.isEmpty());
            }
        const Imported unsure = read("perhaps");
        QCOMPARE(test::readingOf(unsure), QStringList{"Crack (PeVi 10)"});
        QCOMPARE(unsure.warnings.size(), 2);
        QCOMPARE(unsure.warnings[0].line, 2);
    }

    void ambiguousColumnsAreNotGuessed() {
        const QString text = "Spark,CrIg,10,15\nGust,CrAu,5,20\nMist,CrAq,15,5\n";
        const Imported unsure = importText(text);
        QVERIFY(unsure.spells.isEmpty());
        QVERIFY(unsure.table->ambiguity.contains("columns 3 and 4"));
        QCOMPARE(importText(text, {Column::Name, Column::Arts, Column::Ignored, Column::Level})
                     .spells.value(0)
                     .level,
                 15);
    }

    void anotherEditionIsWarnedOf() {
        const Imported fourth = importText(test::importSample("magus-4e.md"));
        QVERIFY(editionWarning(fourth, {}).isEmpty());
        QVERIFY(!editionWarning(fourth, {.edition = Edition::Fifth}).isEmpty());
        QVERIFY(!editionWarning(importText(test::importSample("magus-5e.txt")), {}).isEmpty());
    }

    void importingAgainKeepsWoundsAndPlan() {
        const QString text = test::importSample("magus-5e.txt");
        constexpr CombatantId berenike{1};
        History history;
        test::perform(history, importCommand(history.saga(), importText(text), true));
        test::perform(history, Wound{.who = berenike, .levels = 2});
        test::perform(history, AdoptLayout{berenike, {10, 10, 20}, true});
        test::perform(history,
                      importCommand(history.saga(),
                                    importText(QString(text).replace("Cr 10", "Cr 11")), true));
        const Combatant updated = history.saga().fight()[berenike];
        QCOMPARE(updated.sheet.arts[Art::Cr], 11);
        QCOMPARE(updated.status.body, 2);
        QCOMPARE(levelsOf(updated.shells), QList<int>({10, 10, 20}));

        test::perform(history, importCommand(history.saga(), importText(text), false));
        QCOMPARE(history.saga().fight().combatants.last().name(), "Berenike of the Fens 2");
    }

    void exportsImportBackUnchanged() {
        test::RandomFight random(1);
        QList<Spell> spells;
        for (int round = 0; round < 20; ++round) {
            for (const QString& name :
                 test::awkwardNames() + QStringList{"-1", "@x", "a \"b\", c"}) {
                spells << random.spell();
                spells.last().name = name;
                const Character character = characterOf(combatantFrom({random.sheet(name)}, {}));
                QVERIFY(importText(characterText(character)).characters == QList{character});
            }
        }
        const QByteArray csv = spellCsv(spells);
        QVERIFY(csv.contains("\"'=1+1\"") && !csv.contains("\"=1+1\""));
        QVERIFY(importText(decodeText(csv)).spells == spells);
    }

    void everyFigureOfASpellComesBackFromCsv() {
        QList<Spell> spells = builtInSpells();
        spells << Spell{.name = "Pilum of Fire", .arts = {Art::Cr, Art::Ig}, .level = 20};
        for (const QStringList& masteries :
             {QStringList{"fast", "quiet casting"}, {"=a, b", "[1]"}})
            spells << Spell{.arts = {Art::Pe, Art::Co},
                            .level = 5,
                            .effect = Effect{.name = "Cursed",
                                             .duration = Duration::Concentration,
                                             .does = partsOf(EffectFigures{.soak = -1,
                                                                           .against = Art::Te,
                                                                           .attack = -2,
                                                                           .defence = -3,
                                                                           .casting = -4,
                                                                           .damage = 0,
                                                                           .form = Art::Ig,
                                                                           .tires = 2})},
                            .mastery = 2,
                            .masteries = masteries,
                            .focus = true};
        for (const char* description :
             {"A jet, of \"salt\" water.", "+10 damage", "[1]", "-", "One.\n\n Two. "})
            spells << Spell{.name = "Brine",
                            .arts = {Art::Cr, Art::Aq},
                            .level = 10,
                            .cost = 1,
                            .costVaries = true,
                            .description = description};
        QVERIFY(importText(decodeText(spellCsv(spells))).spells == spells);
    }

    void aCoreSpellTakesItsFiguresFromTheBuiltInList() {
        const QList<Spell> listed = importText("Name,Arts,Level,Range,Duration,Mastery\n"
                                               "Demon's Eternal Oblivion,PeVi,15,,,\n"
                                               "Pilum of Fire,CrIg,25,Sight,,\n"
                                               "Gust,CrAu,5,Near,Conc.,some\n")
                                        .spells;
        QCOMPARE(listed.size(), 3);
        QVERIFY(listed[0].strips == Stripping{Realm::Infernal} &&
                listed[0].range == SpellRange::Voice);
        QVERIFY(listed[1].range == SpellRange::Sight && !listed[1].duration);
        QVERIFY(!listed[2].range && listed[2].duration == SpellDuration::Concentration);

        Imported imported;
        imported.addCharacter({.name = "Vilano",
                               .spells = {{.name = "The Invisible Sling of Vilano",
                                           .arts = {Art::Re, Art::Te},
                                           .level = 10}}});
        QVERIFY(imported.characters[0].sheet.spells[0].aimed);
    }

    void noCellOfAnExportIsAFormula() {
        for (const QString name : {"=1+1", " =1+1", "\u00a0 @x", "\n-1", "\u200b+1", "\uff1d1"})
            QVERIFY2(spellCsv({{.name = name}}).contains(("\"'" + name).toUtf8()),
                     qPrintable(name));
    }

    void onlyAShieldHelpsAgainstMissiles() {
        QString text = "Hugh\nCharacteristics: Int 0, Sta 0, Qik +1\nAbilities: Brawl 3, Great "
                       "Weapon 3, Single Weapon 3\nCombat:\n";
        for (const char* line :
             {"Great sword: Defense +6", "Long sword and heater: Defense +8", "Staff: Defense +7",
              "Kick: Defense +3", "Axe: Defense +4", "Claws: Defense +4"})
            text += line + QString(", Init +1, Attack +9, Damage +7\n");
        QList<int> defences;
        const Sheet sheet = importText(text).characters.first().sheet;
        for (const Weapon& weapon : sheet.weapons)
            defences << weapon.missileDefence.value_or(weapon.defence);
        QCOMPARE(defences, QList({4, 7, 4, 4, 4, 4}));
    }

    void virtuesAbilitiesAndMountedLinesAreKept() {
        const Sheet sheet =
            importText("Giles\nCharacteristics: Int 0, Sta 0\n"
                       "Virtues and Flaws: Faerie Magic +1; Puissant Art (Ignem),\nDriven (gold, "
                       "land).\n\n"
                       "He is proud, and rash.\nCombat:\n"
                       "Lance (mounted): Init +1, Attack +9, Defense +8, Damage +7\n"
                       "Lance (unmounted): Init +1, Attack +6, Defense +5, Damage +7\n"
                       "Abilities: Artes Liberales 2 (logic), Finesse 1, Profession: Scribe 3, "
                       "Ride 3+2 (war 2)\n")
                .characters.first()
                .sheet;
        QCOMPARE(sheet.virtues,
                 QStringList({"Faerie Magic", "Puissant Art (Ignem)", "Driven (gold, land)"}));
        const QMap<QString, int> scores{
            {"Artes Liberales", 2}, {"Profession: Scribe", 3}, {"Ride", 5}};
        QCOMPARE(sheet.abilities, scores);
        QVERIFY(sheet.weapons[0].mounted && !sheet.weapons[1].mounted);

        const Sheet actor =
            importText("{\"name\": \"Giles\", \"system\": {\"characteristics\": {}}, \"items\": ["
                       "{\"type\": \"virtue\", \"name\": \"Tough\"},"
                       "{\"type\": \"ability\", \"name\": \"Reiten\", \"system\": {\"key\": "
                       "\"ride\", \"xp\": 15}},"
                       "{\"type\": \"weapon\", \"name\": \"Lance\", \"system\": {\"atk\": 4, "
                       "\"horse\": true}}]}")
                .characters.first()
                .sheet;
        QCOMPARE(actor.virtues, QStringList{"Tough"});
        QCOMPARE(actor.abilities.value("Ride"), 2);
        QVERIFY(actor.weapons[0].mounted);
    }

    void aListPastItsLimitIsRefusedByName() {
        for (const QString entry : {"Combat:\nAxe %1: Init +1, Attack +9, Defense +8, Damage +7\n",
                                    "Spells Known:\nSpark %1x (CrIg 5/+3)\n",
                                    "Powers:\nGlow %1x, 1 point, Init +5, Ignem\n"}) {
            QString text =
                "Hugh\nCharacteristics: Int 0, Sta 0\n" + entry.section('\n', 0, 0) + '\n';
            for (int count = 0; count <= limits::sheetList; ++count)
                text += entry.section('\n', 1).arg(QString(QChar(0x4e00 + count)));
            try {
                importText(text);
                QFAIL(qPrintable(entry));
            } catch (const InputError& error) {
                QVERIFY(error.cause.contains("limit of 500"));
            }
        }
    }

    void pastALimitItRefuses() {
        QVERIFY_THROWS_EXCEPTION(
            InputError, importText("name,arts,level\n" +
                                   QString("Spark,CrIg,5\n").repeated(limits::importedSpells + 1)));
        QVERIFY_THROWS_EXCEPTION(
            InputError,
            importText(test::importSample("creature.txt").repeated(limits::combatants + 1)));
        QVERIFY_THROWS_EXCEPTION(InputError, importText("Nothing but prose."));
    }
};
PARMA_SUITE(ImportTest)

#include "import_test.moc"
