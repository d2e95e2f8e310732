#include "reading.h"
#include "scenario/input_error.h"
#include "support/random_fight.h"
#include "support/samples.h"

#include <QTest>

using namespace parma;

namespace {

/// Each of the things that copying from a PDF does, at a random place or throughout.
QString damaged(const QString& text, test::RandomFight& random) {
    QStringList lines = text.split('\n');
    const auto anyLine = [&] { return random.between(1, static_cast<int>(lines.size()) - 1); };
    const auto atRandom = [&](const QString& pattern, const QString& replacement) {
        QString& line = lines[anyLine()];
        QList<QRegularExpressionMatch> matches;
        for (const auto& match : QRegularExpression(pattern).globalMatch(line))
            matches << match;
        if (!matches.isEmpty()) {
            const auto& match = matches[random.below(matches.size())];
            line.replace(match.capturedStart(), match.capturedLength(), replacement);
        }
    };
    for (int count = random.between(1, 4); count > 0; --count)
        switch (random.between(0, 5)) {
        case 0: atRandom(" ", "\n"); break;
        case 1: atRandom(", ", ",\n\n"); break;
        case 2: atRandom("(?<=[a-z]{2}) (?=[A-Z][a-z]{2})|(?<=,) ", ""); break;
        case 3: atRandom("I(?=[a-z])", "l"); break;
        case 4: atRandom("(?<=[a-z]{3})(?=[a-z]{3})", "-\n"); break;
        default:
            const QStringList headers{"\n\nThe Book of Salt Marshes\n\n112\n\n",
                                      "\n47\nThe Book of Salt Marshes\n",
                                      "\nThe Book of Salt Marshes 47\n"};
            if (const QString& header = headers[random.below(headers.size())]; random.oneIn(2))
                atRandom("(?<=,) ", header);
            else
                lines[anyLine()] += header.chopped(1);
        }
    return lines.join('\n');
}

QString faultOf(const QString& text) {
    try {
        importText(text);
    } catch (const InputError& error) {
        return error.cause;
    }
    return {};
}

} // namespace

/// Inputs that were once misread in silence. The values are model-labelled.
class MisreadTest : public QObject {
    Q_OBJECT

    const QString m_magus = "Gisla\nCharacteristics: Int +2, Per 0, Pre 0, Com +1, Str 0, Sta +1, "
                            "Dex 0, Qik 0\nSoak: +1\n"
                            "Abilities: Brawl 2, Parma Magica 3\n"
                            "Arts: Cr 10, In 6, Mu 7, Pe 8, Re 9, An 2, Aq 5, Au 3, Co 4, He 1, Ig "
                            "12, Im 5, Me 3, Te 6, Vi 4\n";
    const QString m_beast = "Pike\nMagic Might: 14\nCharacteristics: Int -1, Per 0, Pre 0, Com 0, "
                            "Str 0, Sta +2, Dex 0, Qik 0\nSoak: +4\n";

    /// What was read, what was guessed and what was warned of.
    static QString allOf(const QString& text) {
        const Imported imported = importText(text);
        QStringList lines = test::readingOf(imported);
        for (const Origin& origin : imported.origins)
            for (const QString& guess : origin.guesses)
                lines << "? " + guess;
        for (const Warning& warning : imported.warnings)
            lines << "! " + warning.text;
        return lines.join('\n');
    }

private slots:
    void isRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wanted");
        const auto file = [](const char* name, const char* wanted) {
            QTest::newRow(name) << readTextFile(
                                       test::dataPath(QString("data/misread/%1.txt").arg(name)))
                                << wanted;
        };
        const auto row = [](const char* name, const QString& text, const char* wanted) {
            QTest::newRow(name) << text << wanted;
        };
        file("abilities-split-by-header", "Parma 5, Penetration 2, Concentration 3, Finesse 3");
        file("fatigue-track-wrapped", "Fatigue levels 0, 0, −1, −3, −5");
        file("magic-resistance-line-dropped",
             "Might 20[^!]*! Magic Resistance 20 is taken as Might");
        file("mastery-joins-next-name",
             "\nKiln Breath .*for penetration\nPebble Dance .*\nDry the Boots");
        file("might-label-qualified", "Might 12");
        file("name-from-stray-line", "\nUnnamed\n[^!]*! No name");
        file("name-refused", "^Tibb the Stoat\n");
        file("power-immunity-as-damage", "At Home in the Coals \\(Ig\\)");
        file("power-name-takes-tail", "\nCold Stare .*cost 1\nShed the Skin .*cost 2");
        file("power-without-commas",
             "\nSwell the Race .*\nEnvoy of Weed and Silt .*cost 3\nStill the Wheel");
        file("power-wound-in-words", "Twist the Bone \\(.*heavy wound");
        file("sheet-ability-columns", "Parma 4, Penetration 2, Finesse 3");
        file("sheet-power-on-three-lines",
             "\nBank the Embers \\(Ig.*cost 1\nSmell of Fresh Bread \\(Im.*cost 2");
        file("sheet-weapons-after-natural",
             "\nClaws: Init −1, Attack \\+9.*\nTail: Init −1, Attack \\+6");
        file("spell-dropped-without-label",
             "\nEmber Thread .*\nKiln Breath \\(CrIg 20.*\nSoot Veil \\(MuIg 10.*\nPebble Dance");
        file("spell-mark-joins-next-name", "\nCalm the Mule .*\nPilum of Fire .*\nPebble Dance");
        file("spell-name-on-line-before", "\nDread of the Empty Stair \\(CrMe 15");
        file("spell-score-superscript",
             "\nTaste the Smoke .*\\+19\nSlow Coal .*\\+27\nPebble Dance");
        file("spells-after-page-header", "(\n[A-Z][A-Za-z ]+ \\(\\w{4} \\d+.*score.*){11}");
        file("weapon-line-garbled", "Dodging: Init −2, Attack –, .*\\+3");
        file("wound-ranges-against-size",
             "! These ranges are those of Size \\+4, and the block says \\+1");
        row("a familiar in brackets",
            m_magus + "Familiar: Tibb (a stoat, Magic Might: 9,\nSize: -4)\n",
            "^Gisla\n.*\nSize \\+0.*\nParma 3[^!]*!.*Might: 9");
        row("O for 0", m_magus + "Spells:\nSlow Coal (CrIg 2O/+23)", "CrIg 20");
        row("a speciality first", QString(m_magus).replace("Magica 3", "Magica: aquam 3"),
            "Parma 3\nParma specialised in Aquam");
        row("Characteristics in two lines",
            QString(m_beast).replace(", Str", "\nCharacteristics: Str"),
            "^Pike\n.*Sta \\+2, Soak 4");
        row("Characteristics twice",
            QString(m_beast).replace("Soak", "Characteristics: Int +3, Sta 0\nSoak"),
            "^Pike\n.*Sta \\+2, Soak 4[^!]*! This label comes a second time");
        row("Warping and Encumbrance", m_magus + "Warping Score: 3 (5)\nEncumbrance: –1",
            "Encumbrance 1, Warping Score 3\nWarping: 5 points");
        row("a cost that varies",
            m_beast + "Powers:\nMire, variable Might points, Init 0, Terram: Mud.",
            "Mire .*cost 0 or more");
        row("damage after a power",
            m_beast + "Powers:\nMire, 1 point, Init 0, Terram: Mud.\n\nIts pool does +9 damage.",
            "Mire \\(Te\\)");
        row("a roll in words",
            m_beast + "Powers:\nChill, 1 point, Init 0, Ignem: The victim must make a Stamina roll "
                      "of 9+ or suffer a Light Wound.",
            "\\? From its description.*Stamina.*9.*light wound");
        row("an unknown spell",
            m_magus +
                "Spells:\nHot Hail (CrIg 15/+23)\nR: Voice, D: Mom, T: Ind\nIt does +10 damage.",
            "Hot Hail \\(.*damage 10[^!]*\\? .*from its description");
        row("a misspelt spell", m_magus + "Spells:\nPillum of Fier (CrIg 20/+23)",
            "damage 15[^!]*taken to be Pilum of Fire");
        row("a known spell's level", m_magus + "Spells:\nPilum of Fire (CrIg 2/+23)",
            "! .*CrIg 2 here, and CrIg 20 in the book");
        row("a score against the Arts", m_magus + "Spells:\nSlow Coal (CrIg 20/+2)",
            "! The casting score");
        row("a footnote in a score", m_magus + "Spells:\nSlow Coal (CrIg 20/+231)",
            "score \\+23\n");
        row("Arts by the score", m_magus + "Spells:\nSlow Coal (CrIx 20/+23)",
            "CrIg 20[^!]*! .*taken as CrIg");
        row("a weapon against Abilities",
            m_magus + "Combat:\nFist: Init 0, Attack +47, Defense +2, Damage 0",
            "! A total of “Fist”");
        row("figures in prose", m_magus + "Appearance: Tall. Slow Coal (CrIg 20/+23) is hers.",
            "! .*Slow Coal.*looks like figures");
        row("an unknown label", m_beast + "Aura Bonus: 3", "! “Aura Bonus: 3” looks like figures");
        row("armour", QString(m_magus).replace("Soak: +1", "Soak: +7 (partial chain mail)"),
            "Armour 6");
    }

    void isRead() {
        QFETCH(QString, text);
        QFETCH(QString, wanted);
        const QString all = allOf(text);
        QVERIFY2(all.contains(QRegularExpression(wanted)), qPrintable(all));
        QVERIFY2(QString(wanted).remove("[^!]").contains('!') == all.contains("\n! "),
                 qPrintable(all));
    }

    void whatIsNoSheetIsRefused() {
        QVERIFY(faultOf("- name: Spring 1220\n  arts:\n    creo: 5\n    ignem: 3\n- name: Summer "
                        "1220\n  abilities:\n    parma magica: 5\n  arts:\n    vim: 2\n")
                    .contains("YAML"));
        QVERIFY(faultOf("{\\rtf1\\ansi Gisla}").contains("Rich Text"));
    }

    void aDamagedBlockIsRightOrWarnedOf() {
        int right = 0;
        int tried = 0;
        QStringList silent;
        for (const QString& clean :
             {test::importSample("magus-5e.txt").section('\n', 2),
              test::importSample("creature.txt"),
              readTextFile(test::dataPath("data/misread/power-name-takes-tail.txt"))
                  .remove('*')
                  .replace("\n\n", "\n")}) {
            const QStringList wanted = test::readingOf(importText(clean));
            for (int seed = 0; seed < test::countFrom("PARMA_DAMAGED", 150); ++seed, ++tried) {
                test::RandomFight random(seed);
                const QString text = damaged(clean, random);
                const Imported imported = importText(text);
                QStringList found = test::readingOf(imported);
                right += found == wanted ? 1 : 0;
                if (found != wanted && imported.warnings.isEmpty()) {
                    found.removeIf([&](const QString& line) { return wanted.contains(line); });
                    QStringList changed = text.split('\n');
                    changed.removeIf(
                        [&](const QString& line) { return clean.split('\n').contains(line); });
                    silent << phrase("seed %1: %2 <= %3", seed, found.join(" / "),
                                     changed.join(" / "));
                }
            }
        }
        qInfo() << right << "of" << tried << "are right";
        for (const QString& each : silent.mid(0, 40))
            qWarning().noquote() << each;
        QCOMPARE(silent.size(), 0);
        QVERIFY(10 * right > 8 * tried);
    }
};

PARMA_SUITE(MisreadTest)

#include "misread_test.moc"
