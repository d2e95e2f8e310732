#include "model/limits.h"
#include "reading.h"

#include <QTest>

using namespace parma;

class FoundryTest : public QObject {
    Q_OBJECT

private slots:
    void theSourceIsPlainText() {
        const QString source =
            importText(test::importSample("foundry-knight.json")).characters[0].sheet.source;
        QVERIFY(source.startsWith("Sworn to the abbess & her café.\nFears the hound.\n"));
        QVERIFY(source.contains("Single Weapon 5 (long sword)"));
        QVERIFY(source.endsWith("Virtues and Flaws\nHardened: She tires slowly."));
    }

    void aLongTextIsCutWithAWarning() {
        const Imported imported =
            importText(test::importSample("foundry-knight.json")
                           .replace("Sworn", QString(limits::sourceLength, 'a')));
        QCOMPARE(imported.characters[0].sheet.source.size(), limits::sourceLength);
        QVERIFY(imported.warnings.value(0).text.contains("cut to the limit"));
    }

    void stancesSusceptibilitiesAndRitualsAreKept() {
        const auto with = [](const QString& changes) {
            return importText(phrase(
                R"({"name": "Mira", "system": {"charType": "magus", "characteristics": {"int": 1, "sta": 0}},
                "effects": [{"name": "Stille", "changes": [%1]}],
                "items": [{"type": "ability", "name": "Parma", "system": {"key": "parma", "xp": 30, "speciality": "ignem"}},
                          {"type": "spell", "name": "Long Calm", "system": {"technique": "re", "form": "me", "baseLevel": 3,
                           "range": "touch", "duration": "year", "target": "ind"}}]})",
                changes));
        };
        const auto change = [](const char* key, int value) {
            return QString(R"({"key": "system.%1", "mode": 5, "value": %2})").arg(key).arg(value);
        };
        const Imported known = with(QStringList{
            change("stances.voice.quiet", 0), change("stances.voice.silent", 0),
            change("stances.gestures.subtle", 0), change("stances.gestures.motionless", 0),
            change("realms.faeric.susceptible", 1)}
                                        .join(','));
        const Sheet& sheet = known.characters[0].sheet;
        QCOMPARE(known.warnings.value(0).text, QString());
        QCOMPARE(sheet.virtues, QStringList({"Quiet Magic (x2)", "Subtle Magic",
                                             "Susceptibility to Faerie Power"}));
        QVERIFY(sheet.parmaSpeciality == Art::Ig && sheet.spells[0].ritual);
        QVERIFY(with(change("stances.voice.loud", 3))
                    .warnings.value(0)
                    .text.contains("“Stille” changes a figure"));
    }

    void guessesAreNotWarnings() {
        const Imported imported = importText(test::importSample("foundry-knight.json"));
        QVERIFY(imported.warnings.isEmpty());
        for (const char* subject :
             {"“Quilted coat” is not worn", "“Lance” no Ability", "Short bow (Terram)"})
            QCOMPARE(imported.origins[0].guesses.filter(subject).size(), 1);
    }

    void aWeaponIsMadeOfWhatItsNameSays() {
        const auto materialOf = [](const QString& name) {
            const Imported imported =
                importText(test::importSample("foundry-knight.json").replace("Short bow", name));
            const QList<Weapon>& weapons = imported.characters[0].sheet.weapons;
            const auto found = std::ranges::find(weapons, name, &Weapon::name);
            return found == weapons.end() ? std::nullopt : found->form;
        };
        QVERIFY(materialOf("Blackthorn spear") == Art::Te);
        QVERIFY(materialOf("Quarterstaff") == Art::He);
        QVERIFY(materialOf("Horns") == Art::An);
        QVERIFY(materialOf("Durendal") == Art::Te);
    }

    void withNoPreparationTheTicksCount() {
        const Imported imported =
            importText(test::importSample("foundry-knight.json").replace("combatPreps", "other"));
        QCOMPARE(imported.characters[0].sheet.soak, 2);
    }

    void aVirtueWithNoEffectCountsByItsName() {
        const auto with = [](const char* virtue) {
            return importText(test::importSample("foundry.json")
                                  .replace("Puissant Creo", virtue)
                                  .replace("masteryXpMod", "laboratory")
                                  .replace("\"xp\": 10,", ""));
        };
        QCOMPARE(with("Gentle Gift").characters[0].sheet.spells[0].mastery, 0);
        QCOMPARE(with("Flawless Magic").characters[0].sheet.spells[0].mastery, 1);
        QVERIFY(with("Deficient Form (Ignem)").characters[0].sheet.deficient ==
                QList({Art::Mu, Art::Ig}));
    }

    void whatIsNotReadIsWarnedOf() {
        const Imported knight =
            importText(test::importSample("foundry-knight.json")
                           .replace("fatigue.dazed.number", "penalties.wounds.light"));
        QVERIFY(knight.warnings.value(0).text.startsWith("Dame Ysolde: “Hardened”"));

        const Imported unknown =
            importText(test::importSample("foundry-knight.json").replace("\"wound\"", "\"curse\""));
        QCOMPARE(unknown.warnings.value(0).text,
                 "Dame Ysolde: “Gash”, of the type “curse”, is left out.");

        const Imported hound =
            importText(test::importSample("foundry-old.json")
                           .replace("+7 damage", "+7 damage, or +3 damage afar"));
        QVERIFY(!hound.characters[0].sheet.powers[0].damage);
        QVERIFY(hound.warnings.value(0).text.contains("not plain"));
    }
};
PARMA_SUITE(FoundryTest)

#include "foundry_test.moc"
