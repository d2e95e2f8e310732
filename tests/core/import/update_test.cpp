#include "import/import.h"
#include "import/import_command.h"
#include "import/update.h"
#include "reading.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class UpdateTest : public QObject {
    Q_OBJECT

private slots:
    void herEditsOutliveAnUpdate_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<bool>("recorded"); // as sagas of formats 1 and 2 are not
        for (const char* sample : {"magus-5e.txt", "foundry.json"})
            for (const bool recorded : {true, false})
                QTest::addRow("%s %d", sample, recorded) << sample << recorded;
    }

    void herEditsOutliveAnUpdate() {
        QFETCH(QString, sample);
        QFETCH(bool, recorded);
        Imported imported = importText(test::importSample(sample));
        History history;
        test::perform(history, importCommand(history.saga(), imported, true));
        const Combatant magus = history.saga().fight().combatants.first();

        Sheet hers = magus.sheet;
        QVERIFY(!hers.spells.isEmpty());
        hers.spells.first().damage = 17;
        hers.spells << Spell{.name = "Her own", .arts = {Art::Pe, Art::He}, .level = 35};
        hers.castingBonus = 3;
        if (!recorded)
            hers.lastImport.clear();
        test::perform(history, EditSheet{magus.id, hers});

        Sheet expected = hers;
        for (Sheet* sheet : {&imported.characters.first().sheet, &expected}) {
            sheet->arts[Art::Cr] += 1;
            sheet->intelligence = 0;
            sheet->spells.first().score = 44;
            sheet->spells.prepend({.name = "Learnt", .arts = {Art::Mu, Art::Aq}, .level = 45});
        }
        test::perform(history, importCommand(history.saga(), imported, true));
        const Sheet updated = history.saga().fight()[magus.id].sheet;
        expected.lastImport = updated.lastImport;
        QCOMPARE(previewOfUpdate(updated, imported.characters.first().sheet).changes,
                 QStringList());
        QVERIFY(updated == expected);
    }

    void whatAnEarlierReleaseDidNotReadArrives() {
        const Sheet fresh = importText(test::importSample("magus-5e.txt")).characters.first().sheet;
        Sheet old = fresh;
        old.weapons.clear();
        QVERIFY(!fresh.weapons.isEmpty() && broughtUpToDate(old, fresh) == fresh);
    }

    void theImportWinsAClashAndRemovesOnlyWhatSheLeftAlone() {
        const Spell first{.name = "First", .arts = {Art::Cr, Art::Ig}, .level = 5};
        const Spell second{.name = "Second", .arts = {Art::Pe, Art::Co}, .level = 10};
        const Spell third{.name = "Third", .arts = {Art::Re, Art::Me}, .level = 15};
        Sheet hers = asImported({.name = "Wat", .soak = 1, .spells = {first, second, third}});
        hers.soak = 5;
        hers.size = 1;
        hers.spells.removeLast();
        const UpdatePreview preview =
            previewOfUpdate(hers, {.name = "Wat", .soak = 2, .spells = {second, third}});
        QCOMPARE(preview.changes,
                 QStringList({"Soak: 2, in place of 5.", "Spells · First: removed."}));
        QCOMPARE(preview.kept, QStringList({"Size", "Spells · Third: removed."}));
    }
};

PARMA_SUITE(UpdateTest)
#include "update_test.moc"
