#include "reading.h"

#include <QTest>

using namespace parma;

namespace {

QString awkwardText(const QString& name) {
    return readTextFile(test::dataPath("data/awkward/" + name + ".txt"));
}

/// "Name: Int/Sta/Soak/Might/Parma", with his weapons, spells and powers.
QString gistOf(const Character& character) {
    const Sheet& sheet = character.sheet;
    QStringList parts{sheet.name + QString::asprintf(": %d/%d/%d/%d/%d", sheet.intelligence,
                                                     sheet.stamina, sheet.soak, sheet.might,
                                                     sheet.parma)};
    for (const Weapon& weapon : sheet.weapons)
        parts << weapon.name + QString::asprintf(" %d/%d/%d/%d", weapon.initiative,
                                                 weapon.attack.value_or(0), weapon.defence,
                                                 weapon.damage);
    for (const Spell& spell : sheet.spells)
        parts << phrase("%1 %2 %3", spell.name, artsAndLevel(spell), spell.score.value_or(0));
    for (const Spell& power : sheet.powers)
        parts << phrase("%1 %2 %3", power.name, abbreviation(power.arts), power.cost) +
                     (power.costVaries ? "+" : "");
    return parts.join(", ");
}

} // namespace

/// Sheets shaped like those of real books and players' pages. The values are model-labelled.
class StatBlockTest : public QObject {
    Q_OBJECT

    static Sheet sheetIn(const QString& name) {
        return importText(awkwardText(name)).characters.value(0).sheet;
    }

private slots:
    void aShapeChangerWithRepeatedLinesAndParameters() {
        const Sheet sheet =
            importText("Marsh Lurker\nFaerie Might: 12\nCharacteristics: Int +2, Sta +3\nSize: -4 "
                       "to +3\nFerocity Score: 1 (3 points)\n"
                       "Combat:\n- Maul: Init +1, Attack +6, Defense +5, Damage +4\n- Maul: Init "
                       "+1, Attack +9, Defense +5, Damage +4\nSoak: +3\n"
                       "Wound Penalties: -1 (1-5), -3 (6-10)\nPowers:\nMire, 2 points, Init +1, "
                       "Terram: R: Voice, D: Diam, T: Ind. The ground turns soft.\n")
                .characters.value(0)
                .sheet;
        QCOMPARE(sheet.size, 0);
        QCOMPARE(sheet.confidence, 3);
        QVERIFY(sheet.tireless);
        QCOMPARE(sheet.weapons.value(1).name, "Maul 2");
        QCOMPARE(sheet.powers.value(0).duration, SpellDuration::Diameter);
    }

    void reads_data() {
        QTest::addColumn<QString>("gist");
        QTest::addColumn<QList<int>>("warnedLines");
        const auto row = [](const char* file, const QString& gist, const QList<int>& warned = {}) {
            QTest::newRow(file) << gist << warned;
        };
        const QString magus = "Odalric of Varn: 2/3/3/0/3";
        const QString needle = ", Needle of Sleet CrAq 15 18";
        const QString well = ", Dry the Well PeAq 20 17";
        const QString wyrm = "Mudlark Wyrm: 2/3/7/18/0";
        const QString spit = ", Brine Spit Aq 2";
        const QString four = ", Reed Song He 2, Silt Grip Te 1, Eel Dream Me 3, Fog Bank Au 1";
        row("chapter-might-stolen", "Pale Doorman: 1/0/0/0/0; Hill Lout: 2/3/8/17/0", {1, 3});
        row("chapter-powers-run-on", wyrm + spit, {19});
        row("chapter-rules-prose", "Fen Otter: 2/3/2/0/0");
        row("characteristics-qualified", "Old Berengar: 3/4/3/14/0", {4});
        row("familiar", magus + needle + "; Sedge: 0/-1/-1/9/0, Beak 4/6/8/-3");
        row("garbled-spell-swallows-next", magus + needle + ", Still the Pond ReAq 10 20", {8});
        row("grimoire-duplicates", magus + needle);
        row("harm-sheet", "Odalric of Varn: 2/3/0/0/3" + needle, {1, 18});
        row("mediawiki-bold", magus);
        row("might-plus", wyrm + spit);
        row("name-site-title", "Odalric: 2/3/3/0/3");
        row("no-labels", magus + ", Staff 3/4/5/3, Needle of Sleet CrAq 15 0" + well);
        row("power-after-unstopped-line", wyrm + four);
        row("power-constant-silent", wyrm + ", Reed Song He 2, Slick Hide An 0, Fog Bank Au 1");
        row("power-damage", wyrm + ", Bite 2/9/6/8" + spit + ", Keen Fangs An 1+", {7, 11});
        row("power-design-line", wyrm + spit + ", Fog Bank Au 1");
        row("power-init-punctuation", wyrm + ", Reed Song He 2, Silt Grip Te 1, Fog Bank Au 1");
        row("power-odd-cost",
            wyrm + spit + ", Reed Song He 0+, Silt Grip Te 0+, Eel Dream Me 1+, Fog Bank Au 0+");
        row("soak-words-first", "Gravel Ox: 2/3/6/0/0");
        row("spell-score-alternative", magus + needle + well);
        row("spell-trailing-note", magus + needle + well);
        row("spell-two-levels",
            magus + needle + ", Banish the Imp PeVi 10 15, Banish the Imp PeVi 30 15");
        row("tab-tables", magus + ", Axe 2/9/6/7, Dodge 1/0/1/0" + needle + well);
        row("table-score-first", "Wulmar the Tall: 3/4/4/0/0");
        row("techniques-and-forms", magus + needle);
        row("track-long", "Gravel Ox: 2/3/9/0/0");
        row("track-tireless", "Gravel Ox: 2/3/9/0/0");
        row("two-on-a-line", "Sump Whisperer: 2/3/4/20/0, Claws 2/8/7/3, Bite 0/6/5/1" + four);
        row("wiki-page",
            "Anna: 1/3/7/0/2, Spear 2/5/4/7, Needle of Sleet CrAq 15 18, Dry the Well PeAq 20 17, "
            "Still the Pond ReAq 10 20, Lamp CrIg 10 9",
            {13});

        row("unlabelled-lists", magus + needle + well);
    }

    void reads() {
        QFETCH(QString, gist);
        QFETCH(QList<int>, warnedLines);
        const Imported imported = importText(awkwardText(QTest::currentDataTag()));
        QStringList gists;
        for (const Character& character : imported.characters)
            gists << gistOf(character);
        QCOMPARE(gists.join("; ").replace(QChar::Nbsp, ' '), gist);
        QList<int> lines;
        for (const Warning& warning : imported.warnings)
            lines << warning.line;
        QCOMPARE(lines, warnedLines);
    }

    void artsAreReadInEveryLayout() {
        const ByArt arts{{7, 3, 4, 6, 9, 1, 8, 2, 5, 0, 3, 1, 2, 4, 6}};
        for (const char* file : {"techniques-and-forms", "tab-tables", "no-labels", "familiar"})
            QVERIFY2(sheetIn(file).arts == arts, file);
    }

    void tracksMayBeLongOrAbsent() {
        QCOMPARE(sheetIn("track-long").fatigueTrack.penalties,
                 QList<int>({0, 0, 0, 0, 0, -1, -1, -3, -5}));
        QVERIFY(sheetIn("track-tireless").tireless);
    }

    void aHouseMakesATremere() {
        QVERIFY(sheetIn("tab-tables").tremere && sheetIn("no-labels").tremere);
        QVERIFY(!sheetIn("whole-magus").tremere);
    }

    void aMagusComesWhole() {
        const Imported imported = importText(awkwardText("whole-magus"));
        QCOMPARE(imported.warnings.value(0).text, QString());
        const Character ysolt = imported.characters.value(0);
        const Sheet& sheet = ysolt.sheet;
        QCOMPARE(QList<int>({sheet.size, sheet.perception, sheet.presence, sheet.strength,
                             sheet.dexterity, sheet.quickness, sheet.initiative}),
                 QList<int>({-1, 1, -1, -2, 1, -1, 1}));
        QCOMPARE(QList<int>({sheet.warpingScore, sheet.confidenceScore, sheet.confidence,
                             sheet.leadership, sheet.encumbrance, sheet.finesse}),
                 QList<int>({3, 2, 5, 3, 1, 0}));
        QVERIFY(sheet.deficient == QList({Art::Ig, Art::Mu}));
        QVERIFY(ysolt.wounds == QList<Injury>({{Grade::Light}, {Grade::Light}, {Grade::Medium}}));
        QCOMPARE(ysolt.fatigue, 2);
        const QList<Weapon> weapons{
            {"Short sword and round shield", 1, 9, 8, 3, 5, false, 7, Art::Te},
            {"Short bow", -2, 6, -1, 4, 1, true, {}, Art::Te},
            {"Dodge", -1, {}, 1, 0, 2}};
        QVERIFY(sheet.weapons == weapons);
        const Spell rod{
            .name = "Rod of Hail", .arts = {Art::Cr, Art::Au}, .level = 25, .penetration = 12};
        QVERIFY(sheet.items == QList{rod});
        QCOMPARE(sheet.spells.value(0).mastery, 2);
        QCOMPARE(sheet.spells.value(0).masteries, QStringList({"fast", "quiet casting"}));
        QVERIFY(sheet.spells.value(0).focus && !sheet.spells.value(1).focus);
    }

    void aPowerHasItsDescriptionAndOnlyPlainDamage() {
        const Imported imported = importText(awkwardText("power-damage"));
        const Sheet wyrm = imported.characters.value(0).sheet;
        QVERIFY(wyrm.realm == Realm::Faerie);
        QCOMPARE(wyrm.powers.value(0).description, "A jet of salt water does +10 damage.");
        QVERIFY(wyrm.powers.value(0).damage == 10 && !wyrm.powers.value(1).damage);
        QVERIFY(imported.origins.value(0).guesses.contains("Cunning stands in for Intelligence."));
        QVERIFY(imported.usedLines == std::set({1, 2, 3, 4, 5, 6, 8, 9, 10}));
    }

    void eachReadsTheSameAloneAndAmongOthers() {
        const QStringList files{"whole-magus", "power-damage",      "two-on-a-line",
                                "track-long",  "table-score-first", "spell-two-levels"};
        QString chapter;
        QList<Character> alone;
        for (const QString& file : files) {
            alone << importText(awkwardText(file)).characters;
            QCOMPARE(alone.last().sheet.source, awkwardText(file).trimmed());
            chapter += awkwardText(file) + '\n';
        }
        const Imported together = importText(chapter);
        QCOMPARE(together.characters.size(), alone.size());
        for (qsizetype index = 0; index < alone.size(); ++index)
            QVERIFY2(together.characters[index] == alone[index], qPrintable(files[index]));
        QCOMPARE(together.origins[1].firstLine, 23);
        QCOMPARE(together.origins[1].lastLine, 33);
    }
};
PARMA_SUITE(StatBlockTest)

#include "stat_block_test.moc"
