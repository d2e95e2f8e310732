#include "design/prospects.h"
#include "play/resolve.h"
#include "rules/repertoire.h"
#include "scenario/built_in.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace parma;

/// The guidelines, the levels made from them, and the search for them.
class DesignTest : public QObject {
    Q_OBJECT

    static QJsonArray listIn(const QString& file, const char* key) {
        return QJsonDocument::fromJson(test::contentsOf(test::dataPath("data/" + file)))[key]
            .toArray();
    }

    static Spell first(const QString& wish) { return answersTo(readWish(wish), 1).value(0).best; }

    /// From 1, counting a use as its guideline.
    static int numberOf(const Spell& spell) {
        return static_cast<int>(std::count_if(guidelines().constData(), guidelineOf(spell) + 1,
                                              [](const Guideline& each) { return !each.use; }));
    }

    static History duel() {
        return test::played(
            R"({"rules": {"edition": 5, "wounds": "by_size", "resistance": "book", "zero_choice": false}, "combatants": [
            {"name": "Ada", "kind": "magus", "arts": {"Re": 8, "Me": 7, "Cr": 15, "Ig": 15, "Pe": 5, "Co": 5}},
            {"name": "Guard", "side": "foe", "nature": "human"}, {"from": "Wolf"}]})");
    }

private slots:
    void theBooksDesignLinesGiveItsLevels() {
        QStringList atOdds;
        const QJsonArray lines = listIn("design-lines.json", "spells");
        for (const auto& each : lines) {
            const QJsonObject line = each.toObject();
            const Spell& printed = *builtInSpell(line["name"].toString());
            Spell spell = printed;
            spell.base = line["base"].toInt();
            spell.size = line["size"].toInt();
            spell.extra = line["extra"].toInt();
            if (spell = designed(spell);
                spell.level != printed.level || spell.ritual != printed.ritual)
                atOdds << printed.name;
        }
        QCOMPARE(lines.size(), 324);
        // Its heading has a special Duration, and its design line charges for a Year.
        QCOMPARE(atOdds, QStringList{"Mists of Change"});
    }

    void everyGuidelineIsASpellThatLands() {
        QCOMPARE(std::ranges::count(guidelines(), false, &Guideline::use), 610);
        const History history = duel();
        const QList<Combatant>& everyone = history.saga().fight().combatants;
        for (const Guideline& guideline : guidelines()) {
            const Spell spell = designFrom(guideline);
            QCOMPARE(guidelineOf(spell), &guideline);
            QCOMPARE(redesigned(spell, {}), spell);
            Dice dice(1);
            ScriptedTable table({}, dice);
            const SpellAction action{.by = everyone[0].id,
                                     .at = {everyone[1].id, everyone[2].id},
                                     .spell = spell,
                                     .penetration = 9};
            QCOMPARE(resolve(history.saga(), action, table).spell->impacts.size(), 2);
        }
    }

    void fourWishesInFiveFindTheirGuideline_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("practice") << "wishes-practice.json";
        QTest::newRow("unseen") << "wishes-unseen.json";
    }

    void fourWishesInFiveFindTheirGuideline() {
        QFETCH(QString, file);
        const QJsonArray wishes = listIn(file, "wishes");
        const auto found = std::count_if(wishes.begin(), wishes.end(), [](const QJsonValue& each) {
            return std::ranges::any_of(
                answersTo(readWish(each["wish"].toString()), 3), [&](const Answering& answer) {
                    return each["right"].toArray().contains(numberOf(answer.best));
                });
        });
        qInfo() << found << "of" << wishes.size() << "are in the top three";
        QVERIFY(!wishes.isEmpty() && 5 * found >= 4 * wishes.size());
    }

    void aWishMayBeMisspeltUnfinishedOrAboutABeast() {
        QCOMPARE(artsAndLevel(first("put the guard to sleep")), "ReMe 10");
        QCOMPARE(first("put the gaurd to slepe").name, first("sleep").name);
        QCOMPARE(first("invisi").name, first("invisible").name);
        QCOMPARE(first("put the horse to sleep").arts.form, Art::An);
        QCOMPARE(first("put the guards to sleep").target, SpellTarget::Group);
        QCOMPARE(first("make me invisible").range, SpellRange::Personal);
        QCOMPARE(artsAndLevel(first("sleep touch")), "ReMe 5");
        QVERIFY(answersTo(readWish("%1 <b> zzzzqq"), 3).isEmpty());
    }

    void shorthandIsALevelOrABase() {
        QCOMPARE(parseQuickSpell("reaq 15 voice")->range, SpellRange::Voice);
        QCOMPARE(artsAndLevel(*parseQuickSpell("ReAq(Au) 15")), "ReAq(Au) 15");
        QVERIFY(!parseQuickSpell("crig 15 voice ind")->indirect);
        QCOMPARE(parseQuickSpell("pete 30 touch mom str")->target, SpellTarget::Structure);
        QCOMPARE(parseQuickSpell("crau 40 sight sun boundary")->target, SpellTarget::Boundary);
        QCOMPARE(summary(*parseQuickSpell("pevi 30 boundary")), "PeVi 30 · Aegis breaker");
        const Wish wish = readWish("crig 4 voice diam");
        QVERIFY(isLikelyBase(wish) && !isLikelyBase(readWish("reaq 15 voice")));
        QCOMPARE(shorthandAsBase(wish)->level, 15);
        QCOMPARE(first("crig 4 voice diam").level, 15);
    }

    void ritualsAndGeneralLevelsFollowTheParameters() {
        QVERIFY(!first("heal a light wound").ritual);
        QVERIFY(
            redesigned(first("heal a light wound"), {.duration = SpellDuration::Momentary}).ritual);
        const Spell oblivion = first("destroy a demon 20");
        QCOMPARE(oblivion.level, 20);
        const Spell byTouch = redesigned(oblivion, {.range = SpellRange::Touch});
        QCOMPARE(byTouch.level, 15);
        QCOMPARE(byTouch.stripsBy, 20);
    }

    void theChancesAreThisCastersAndAShortfallHasAWayOut() {
        const History history = duel();
        const Fight& fight = history.saga().fight();
        const Caster ada{
            fight, history.saga().settings, fight.combatants[0].id, {fight.combatants[1].id}};
        // (15 + die) / 2 reaches 10 on 5 to 9, and on a 1 unless a 2 follows it.
        const Prospect sleep = prospectsOf(ada, readWish("sleep"), 1).first();
        QCOMPARE(sleep.tiring, 0.59);
        QCOMPARE(sleep.untiring, 0);
        QVERIFY(!sleep.remedy);
        const Prospect hurt = prospectsOf(ada, readWish("deal a light wound"), 1).first();
        QCOMPARE(hurt.action.spell.level, 15);
        QVERIFY(hurt.remedy && hurt.remedy->chance >= 0.5 && hurt.remedy->action.vis > 0);

        const Caster atWolf{fight, history.saga().settings, ada.who, {fight.combatants[2].id}};
        QCOMPARE(prospectsOf(atWolf, readWish("sleep"), 1).first().action.spell.arts.form, Art::An);
        const QList<Prospect> inReach = whatIsInReach(atWolf, 30);
        QVERIFY(!inReach.isEmpty());
        for (const Prospect& each : inReach)
            QVERIFY(each.lands > 0 && each.immunity.isEmpty());
    }

    void aHighRollMayRaiseTheSpell() {
        History history = duel();
        const Fight fight = history.saga().fight();
        const SpellAction action =
            aimedAt(fight, actionFor(fight.find("Ada"), first("sleep")), {fight.find("Guard")->id});
        test::perform(history, action, {5});
        QVERIFY(raisingsOf(history).isEmpty());
        test::perform(history, action, {1, 8});
        const QList<Raising> raisings = raisingsOf(history);
        QCOMPARE(raisings.value(0).text, "Range Sight, level 15");
        QVERIFY(std::ranges::all_of(
            raisings, [](const Raising& each) { return each.action.spell.level == 15; }));
    }

    void theCommandLinesSpellsCanBeCast() {
        const test::CliResult result = test::runCli({"design", "put the guard to sleep", "--json"});
        const QJsonObject spell =
            QJsonDocument::fromJson(result.output.toUtf8())["spells"][0].toObject();
        QCOMPARE(spell["base"].toInt(), 4);
        QCOMPARE(spell["level"].toInt(), 10);
        const History history =
            test::played(QString(R"({"combatants": [{"name": "Guard"}], "steps": [
            {"do": "strike", "at": "Guard", "penetration": 9, "spell": %1}]})")
                             .arg(QString::fromUtf8(QJsonDocument(spell).toJson())));
        QCOMPARE(history.saga().fight().combatants[0].status.effects.size(), 1);
        QCOMPARE(test::runCli({"design"}).status, 2);
    }
};
PARMA_SUITE(DesignTest)

#include "design_test.moc"
