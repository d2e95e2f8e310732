#include "narrate/agreement.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

/// A verb agrees with the name of a group.
class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAGroupWithAPluralNameIsPlural() {
        for (const char* name : {"Bandits", "Wolves 2", "Spearmen", "Knights of the Lake"})
            QVERIFY2(takesPlural({.group = name}, name), name);
        for (const char* name : {"The turb", "Radu’s band", "Band of thieves", "The chorus"})
            QVERIFY2(!takesPlural({.group = name}, name), name);
        QVERIFY(!takesPlural({CombatantId{1}}, "Thomas"));
    }

    void everyDeedOfAGroupAgrees() {
        const History history = test::played(R"({"combatants": [{"name": "Chief", "side": "foe"},
{"name": "Ion", "side": "foe", "weapons": [{"name": "Axe", "attack": 0}]}, {"name": "Vlad", "side": "foe"},
{"name": "Thomas", "weapons": [{"name": "Axe", "attack": 0}]}],
"groups": [{"name": "Bandits", "members": ["Ion", "Vlad"]}], "steps": [
{"do": "guard", "by": "Bandits", "on": "Chief"},
{"do": "attack", "by": "Thomas", "at": "Chief", "dice": [2, 9]},
{"do": "attack", "by": "Bandits", "at": "Thomas", "dice": [2, 9]},
{"do": "disengage", "by": "Bandits", "dice": []}]})");
        QStringList said;
        for (const Step& step : history.steps())
            said << step.name << step.entries.first().headline;
        QCOMPARE(said,
                 QStringList({"Bandits guard Chief", "Bandits guard Chief.", "Thomas attacks Chief",
                              "Bandits shield Chief. Thomas misses Bandits.",
                              "Bandits attack Thomas", "An attack by Bandits misses Thomas.",
                              "Bandits disengage", "Bandits disengage."}));
    }
};

PARMA_SUITE(AgreementTest)
#include "agreement_test.moc"
