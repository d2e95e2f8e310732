#include "exports/fight_export.h"
#include "import/spell_csv.h"
#include "play/roster.h"
#include "reading.h"
#include "scenario/input_error.h"
#include "support/random_fight.h"
#include "support/samples.h"

#include <QTest>

using namespace parma;

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("magus-5e.txt") << QStringList{
            "Berenike of the Fens",
            "Magus: Int +3, Sta +2, Soak 4, initiative −1",
            "Parma 4, Penetration 3, Concentration 3, Finesse 2, Magic Theory 7, Confidence 3",
            "Cr 10, In 6, Mu 5, Pe 7, Re 12, An 2, Aq 21, Au 4, Co 5, He 3, Ig 0, Im 1, Me 2, Te "
            "6, Vi 8",
            "Shells 20, 20",
            "The Drowning of the Boastful Knight (PeAq 25), score +30",
            "Reeds That Bind (ReHe(Aq) 15), score +17",
            "Marsh Light (CrIg 10)"};
        QTest::newRow("magus-4e.md")
            << QStringList{"Odo the Grey",
                           "Magus: Int +2, Sta +1, Soak 1, initiative −2",
                           "Parma 3, Penetration 2, Concentration 2, Finesse 1, Certamen 3, Magic "
                           "Theory 6, Confidence 4",
                           "Cr 5, In 4, Mu 3, Pe 14, Re 6, An 0, Aq 1, Au 2, Co 9, He 0, Ig 3, Im "
                           "4, Me 5, Te 11, Vi 7",
                           "Shells 15, 15",
                           "Rust in the Night (PeTe 10), score +26",
                           "The Leaden Limb (PeCo 15), score +24"};
        QTest::newRow("creature.txt") << QStringList{
            "The Mere Wyrm", "Creature: Int +1, Sta +5, Soak 14, initiative −3",
            "Might 35, Penetration 2", "Scalding Breath (Ig), cost 3", "Drag Under (Aq), cost 1"};
        QTest::newRow("foundry.json")
            << QStringList{"Sabeth",
                           "Magus: Int +3, Sta +1, Soak 1, initiative −1",
                           "Parma 3, Confidence 3",
                           "Cr 13, In 0, Mu 0, Pe 5, Re 0, An 0, Aq 0, Au 0, Co 0, He 0, Ig 12, Im "
                           "0, Me 0, Te 0, Vi 5",
                           "Shells 15, 15",
                           "Ember Dart (CrIg(Re) 15)"};
        QTest::newRow("foundry-old.json")
            << QStringList{"Barrow Hound", "Creature: Int −2, Sta +3, Soak 3, initiative +0",
                           "Might 15", "Grave Howl (Me), cost 2"};
        QTest::newRow("spells.csv")
            << QStringList{"Mist, Thick as Wool (CrAu 10)",
                           "Léa's Needle (MuTe(Re) 15 · damage 10)", "Unweave (PeVi 20)"};
    }

    void reads() {
        QFETCH(QStringList, expected);
        const Imported imported = importText(test::importSample(QTest::currentDataTag()));
        QCOMPARE(test::readingOf(imported), expected);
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
