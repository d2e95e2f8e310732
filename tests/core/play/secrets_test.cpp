#include "exports/chat.h"
#include "exports/chronicle_export.h"
#include "exports/evening.h"
#include "play/projection.h"
#include "play/roster.h"
#include "play/troupe.h"
#include "referee/referee.h"
#include "referee/session.h"
#include "seating/seating.h"
#include "share/phone_json.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace parma;

namespace {

constexpr CombatantId ally{1};
constexpr CombatantId grog{2};
constexpr CombatantId foe{3};
constexpr CombatantId lurker{4};
constexpr CombatantId sniper{5};
constexpr CombatantId thug{6};

/// The bytes of every way out. The window and `show --players` are drawn from the view alone.
QStringList waysOut(const History& history) {
    const PlayersView view = playersView(history);
    const ChronicleExport chronicle = exportChronicle(history, 0, Audience::Players);
    return {QJsonDocument(playersJson(view)).toJson(),
            QJsonDocument(phoneJson(view)).toJson(),
            partyForChat(view),
            roundForChat(view.chronicle, view.round),
            eveningFrom(history, 0).text,
            asMarkdown(chronicle),
            asHtml(chronicle)};
}

/// One of two fights that the players must not be able to tell apart. What is public comes from
/// `open`, seeded alike for both, and what is secret from a seed of its own.
class Twin {
public:
    Twin(int openSeed, int secretSeed) : m_open(openSeed), m_secret(secretSeed) {
        Saga saga{.settings = m_open.settings()};
        // An order rolled afresh would rightly show how quick the foe is.
        saga.settings.initiative = InitiativeRule::Once;
        const Sheet magus{.name = "Ysolde", .kind = Kind::Magus, .parma = 4};
        saga.editFight().combatants = {
            combatantFrom({magus, {15, 10, 10}}, ally), combatantFrom({{.name = "Hugh"}}, grog),
            combatantFrom({foeCalled(phrase("Radu %1", secretSeed))}, foe)};
        saga.editFight().combatants.last().status.alias = "a hooded man";
        saga.editFight().combatants
            << combatantFrom({foeCalled(phrase("Sniper %1", secretSeed))}, sniper);
        saga.editFight().combatants.last().status.whereabouts = Whereabouts::Awaited;
        saga.editFight().combatants << combatantFrom({{.name = "Thug", .side = Side::Foe}}, thug);
        saga.current.lastId = thug;
        numberShells(saga.editFight().combatants, ShellId{1});
        history = History(saga);
        Combatant hidden = combatantFrom({foeCalled(phrase("Lurker %1", secretSeed))}, lurker);
        hidden.status.hidden = true;
        if (secretSeed % 2 == 0)
            test::perform(history, Join{{hidden}});
        for (const CombatantId who : {ally, grog, foe})
            test::perform(history, SetInitiative{who, 10 * static_cast<int>(who)});
        test::perform(history, SetInitiative{thug, 1});
        test::perform(history, FormGroup{{phrase("%1’s men",
                                                 fight()[m_secret.oneIn(2) ? foe : sniper].name()),
                                          {thug}}});
        if (fight().find(lurker))
            test::perform(history, SetInitiative{lurker, 10 * m_secret.between(0, 3) + 5});
        if (saga.settings.resistance == ResistanceRule::Shells)
            test::perform(history, SpellAction{.by = ally,
                                               .at = {ally},
                                               .spell = {.arts = {Art::Re, Art::Vi},
                                                         .level = 200,
                                                         .kind = SpellKind::Shell,
                                                         .shell = 10},
                                               .penetration = 0});
    }

    void step() {
        actInSecret();
        switch (m_open.between(0, 19)) {
        case 18: test::perform(history, Deploy{m_open.between(1, 40)}); break;
        case 19: attempt(Go{{grog}, {{thug}}}); break;
        case 0: test::perform(history, PassSun{}); break;
        case 1:
        case 2: test::perform(history, EndRound{}); break;
        case 3:
        case 4:
        case 5: passTurn(); break;
        case 6:
        case 7:
        case 8:
        case 9:
        case 10: swing(); break;
        default: strike();
        }
    }

    /// She puts a prepared fight on the table, and plays at random in it. `look` follows each step.
    void prepare(const auto& look) {
        const int known = static_cast<int>(history.saga().fights.size());
        if (known > 1 && m_secret.oneIn(2))
            test::perform(history, SwitchFight{m_secret.between(2, known)});
        else if (known == 1)
            test::perform(history, NewFight{.empty = m_secret.oneIn(2), .prepared = true});
        else
            return;
        if (const auto party = partyToBring(history.saga()))
            attempt(*party);
        attempt(copiesOf(history.saga(), {m_secret.sheet("Surprise")}));
        attempt(RollInitiative{});
        for (int count = m_secret.between(1, 6); count > 0; --count) {
            // The rest would be her own Begin, or belong to the whole saga.
            if (const Command command = m_secret.command(history.saga());
                !std::holds_alternative<Begin>(command) &&
                !std::holds_alternative<NewFight>(command) &&
                !std::holds_alternative<SwitchFight>(command) &&
                !std::holds_alternative<SetSettings>(command))
                attempt(command);
            look();
        }
        test::perform(history, SwitchFight{1});
    }

    History history;

private:
    void attempt(const Command& command) {
        if (const auto done = m_secret.tryCommand(history.saga(), command))
            history.push(done->step);
    }

    const Fight& fight() const { return history.saga().fight(); }

    Sheet foeCalled(const QString& name) {
        Sheet sheet = m_secret.sheet(name);
        sheet.side = Side::Foe;
        return sheet;
    }

    bool bySize() const { return history.saga().settings.wounds == WoundRule::BySize; }

    bool regoVimStands() const {
        return !fight()[ally].shells[0].isParma() && fight()[ally].shells[0].level > 0;
    }

    void actInSecret() {
        const CombatantId who = fight().find(lurker) && m_secret.oneIn(2) ? lurker : foe;
        const QList<Command> deeds{
            Adjust{.who = who, .body = m_secret.between(0, 3), .ward = m_secret.between(0, 30)},
            Adjust{.who = who, .fatigue = m_secret.between(0, 3)},
            bySize() ? Command(Wound{.who = who, .grade = m_secret.upTo(Grade::Heavy)}) : Heal{who},
            Heal{who, Grade::Heavy},
            Wield{who, "Bow"},
            PlainRoll{who, "Stealth"},
            FormGroup{{phrase("Ambush %1", m_secret.between(1, 9)),
                       {m_secret.oneIn(2) ? lurker : sniper}}},
            Guard{{lurker}, foe},
            Attack{.by = {foe}, .at = {sniper}, .attackTotal = 5, .defenceTotal = 5},
            EditSheet{who, foeCalled(fight()[who].name())},
            AddEffect{who, {"Invisible", Duration::Rounds, 2}},
            SetRebuilding{who, m_secret.oneIn(2)},
            ShareParma{who, {sniper}},
            RaiseParma{who},
            Adjust{.who = who, .warping = m_secret.between(0, 9)},
            Check{.kind = CheckKind::Speed, .by = who, .ease = 0, .modifier = 20},
            Check{CheckKind::Concentration, who},
            AddEffect{foe,
                      {.name = "Flying",
                       .duration = Duration::Concentration,
                       .does = partsOf(EffectFigures{.casting = 3}),
                       .caster = who}},
            BeginDuel{foe, lurker, {Art::Re, Art::Te}},
            OrderDuel{},
            DuelAttack{foe, Art::Re, Art::Te},
            EndDuel{},
            SpellAction{.delivery = Delivery::Cast,
                        .by = lurker,
                        .at = {lurker, lurker},
                        .spell = {.arts = {Art::Mu, Art::Co},
                                  .duration = SpellDuration::Sun,
                                  .mastery = 1,
                                  .masteries = {"multiple"}},
                        .multiple = true},
            Note{"The lurker waits."},
            Put{lurker, Point{1.0 * m_secret.between(0, 9), 0}, true},
            Put{sniper, Point{1.0 * m_secret.between(0, 9), 3}, true},
            SetFooting{{who}, m_secret.upTo(Cover::NearTotal)},
            AddEffect{m_secret.oneIn(2) ? ally : grog,
                      {.name = phrase("Curse %1", m_secret.between(1, 9)),
                       .does = partsOf(EffectFigures{.casting = -m_secret.between(0, 5)}),
                       .secret = true}},
            SetPlace{.aura = Aura{m_secret.upTo(Realm::Divine), m_secret.between(0, 9), true}},
            SpellAction{.by = foe, .at = {lurker}, .spell = {.level = 10}, .penetration = 50}};
        if (auto done = m_secret.tryCommand(history.saga(), deeds[m_secret.below(deeds.size())]))
            history.push(done->step);
        if (regoVimStands() && m_secret.oneIn(6))
            test::perform(history, SetShell{{ally, 1}, 0});
    }

    /// Whoever is hidden takes his turn within the same moment.
    void passTurn() {
        if (fight().turns.current == lurker)
            test::perform(history, NextTurn{});
        test::perform(history, NextTurn{});
        if (fight().turns.current == lurker && fight().turns.acted.size() == 4)
            test::perform(history, NextTurn{});
    }

    /// Whether it hits is public, and so is an ally's wound. Whatever led to them is not.
    void swing() {
        attempt(EndDuel{}); // a duellist cannot defend, which they would see
        const bool atFoe = m_open.oneIn(2);
        const bool hits = m_open.oneIn(2);
        const int force = m_open.between(1, 9);
        const int advantage = hits ? m_secret.between(1, force) : -m_secret.between(0, 5);
        const int defence = m_secret.between(5, 15);
        const Fighter unseen = fight().fighterLedBy(sniper);
        const Fighter enemy = m_open.oneIn(2) ? Fighter{foe} : unseen;
        const CombatantId target = atFoe ? foe : grog;
        test::perform(
            history, Attack{.by = atFoe ? Fighter{ally} : enemy,
                            .at = {target},
                            .improvised = Weapon{.name = phrase("Blade %1", m_secret.between(1, 9)),
                                                 .attack = 0,
                                                 .damage = force - advantage},
                            .pastGuard = hits,
                            .attackTotal = defence + advantage,
                            .defenceTotal = defence});
        // So that nobody falls, which they would see.
        if (const auto done = m_secret.tryCommand(history.saga(), Heal{target, Grade::Dead}))
            history.push(done->step);
    }

    void strike() {
        const CombatantId target{m_open.between(1, 3)};
        const bool lands = m_open.oneIn(2);
        const int atParma = m_open.between(1, 45);
        const CombatantId unseen = fight().find(lurker) ? lurker : CombatantId::None;
        const Outcome saved = m_secret.oneIn(2) ? Outcome::Stopped : Outcome::Resisted;
        test::perform(
            history,
            SpellAction{.by = m_open.oneIn(2) ? foe : unseen,
                        .at = {target},
                        .spell = {.arts = m_secret.spell().arts, .level = m_secret.between(5, 50)},
                        .penetration = atParma + (regoVimStands() ? 10 : 0),
                        .overruled = {{target, lands ? Outcome::Affected : saved}}});
    }

    test::RandomFight m_open;
    test::RandomFight m_secret;
};

} // namespace

/// All that a phone which plays the whole party is shown and told, as it tries every answer.
QByteArray toldToPhone(const History& history) {
    Session session;
    Referee referee(session);
    Seating seating(session, referee);
    session.replace(history);
    seating.restore({{.key = "phone", .people = {ally, grog}}}, true);
    QJsonArray told;
    const auto asks = [&] {
        told << seating.phoneStates()["phone"];
        return told.last()["asks"].toArray();
    };
    for (const QJsonObject& answer : QList<QJsonObject>{
             {{"means", 0}, {"label", "Axe"}, {"target", "Lurker 1002"}},
             {{"wish", "burn him"}},
             {{"wish", "crig 5"}, {"means", 0}, {"label", "CrIg 5"}, {"target", "A hooded man"}},
             {{"withdraw", true}},
             {{"layout", QJsonArray{20, 20, 20}}},
             {{"lend", "Thug"}, {"level", 5}},
             {{"layout", QJsonArray{10}}}}) {
        for (const auto& ask : asks()) {
            QJsonObject request = answer;
            request.insert("ask", ask.toObject()["id"]);
            told << seating.serve("phone", request);
        }
    }
    const CombatantId unseen = history.saga().fight().find(lurker) ? lurker : sniper;
    referee.perform(Attack{.by = {unseen},
                           .at = {grog},
                           .improvised = Weapon{.attack = static_cast<int>(unseen)},
                           .pastGuard = true,
                           .attackTotal = static_cast<int>(unseen)});
    if (referee.waiting())
        asks();
    return QString(QJsonDocument(told).toJson())
        .remove(QRegularExpression("(?<=\"id\": \")\\w+"))
        .toUtf8();
}

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void fightsThatDifferOnlyInSecretsLookAlike() {
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 40); ++seed) {
            Twin one(seed, 1000 + 2 * seed);
            Twin other(seed, 1001 + 2 * seed);
            for (int step = 0; step < 40; ++step) {
                one.step();
                other.step();
                QCOMPARE(playersJson(playersView(one.history)),
                         playersJson(playersView(other.history)));
                QVERIFY2(playersView(one.history) == playersView(other.history),
                         qPrintable(phrase("seed %1, step %2", seed, step)));
                if (seed < 8 && step % 4 == 0) {
                    const QByteArray told = toldToPhone(one.history);
                    QVERIFY(told.contains("refused"));
                    QCOMPARE(told.split('\n'), toldToPhone(other.history).split('\n'));
                }
                if (step % 10 != 9)
                    continue;
                const QStringList told = waysOut(other.history);
                QCOMPARE(waysOut(one.history), told);
                const History& history = one.history;
                one.prepare([&] { QCOMPARE(waysOut(history), told); });
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(phrase("seed %1", seed)));
            }
            QVERIFY(one.history.saga() != other.history.saga());
            QVERIFY(playersView(one.history).chronicle.size() > 5);
        }
    }

    void theySeeHitsTheirOwnWoundsAndWhoFallsOrFlees() {
        const History history = test::played(R"({"rules": {"wounds": "by_size"}, "combatants": [
            {"name": "Hugh", "weapons": [{"name": "Axe", "attack": 9}]}, {"name": "Ysolde"},
            {"name": "Shade", "side": "foe", "hidden": true, "weapons": [{"name": "Claw", "attack": 9}]},
            {"name": "Thug", "side": "foe", "weapons": [{"name": "Club", "attack": 9}]},
            {"name": "Chief", "side": "foe"}, {"name": "Imp", "side": "foe", "hidden": true, "guarding": "Chief"}],
            "groups": [{"name": "Ambush", "members": ["Shade", "Thug"]}], "steps": [
            {"do": "roll_initiative", "dice": [9, 8, 7, 6, 5]},
            {"do": "guard", "by": "Hugh", "on": "Ysolde"},
            {"do": "attack", "by": "Ambush", "at": "Ysolde", "dice": [2, 5]},
            {"do": "attack", "by": "Hugh", "at": "Chief", "dice": [9, 2]},
            {"do": "attack", "by": "Hugh", "at": "Thug", "dice": [4, 2]},
            {"do": "attack", "by": "Hugh", "at": "Thug", "modifier": 9, "dice": [9, 2]},
            {"do": "disengage", "by": "Chief", "flee": true, "dice": []}]})");
        const PlayersView view = playersView(history);
        QStringList told;
        for (const SeenLine& line : view.chronicle)
            told << line.text;
        QCOMPARE(told, QStringList(
                           {"Hugh shields Ysolde. Something hits Hugh. Hugh takes 2 medium wounds.",
                            "Hugh misses Chief.", "Hugh hits Thug.",
                            "Hugh hits Thug. Thug is down.", "Chief breaks away and flees."}));
        QCOMPARE(view.order, QStringList({"Hugh", "Ysolde", "Thug", "Chief"}));
        QCOMPARE(view.party[0].wounds, QList({Grade::Medium, Grade::Medium}));
        QCOMPARE(view.fallen, QStringList{"Thug"});
        QCOMPARE(view.fled, QStringList{"Chief"});
    }

    void noCommandGivesAwayANameBehindAnAlias() {
        int mentions = 0;
        const int fights = test::countFrom("PARMA_FIGHTS", 150);
        for (int seed = 0; seed < fights; ++seed) {
            test::RandomFight random(seed);
            Saga saga = random.saga();
            Combatant& masked = saga.editFight().combatants.first();
            const CombatantId who = masked.id;
            masked.sheet.name = "Rumpelstiltskin";
            masked.sheet.side = Side::Foe;
            masked.status.alias = "a little man";
            History history(saga);
            for (int step = 0; step < 60; ++step) {
                random.play(history, 1);
                const Combatant* now = history.saga().fight().find(who);
                if (!now || now->status.alias.isEmpty() || now->sheet.side != Side::Foe)
                    break;
                const QByteArray seen = QJsonDocument(playersJson(playersView(history))).toJson();
                QVERIFY2(!seen.contains("Rumpel"), seen);
                mentions += seen.contains("a little man") ? 1 : 0;
            }
        }
        QVERIFY(mentions > fights * 2 / 3);
    }

    void anAliasOpensASentenceWithACapitalAndIsNeverShared() {
        const PlayersView view = playersView(test::played(R"({"combatants": [{"name": "Hugh"},
{"name": "Radu", "side": "foe", "alias": "a hooded man"}, {"name": "Ion", "side": "foe"}], "steps": [
{"do": "set", "who": "Ion", "alias": "a hooded man"},
{"do": "attack", "by": "Hugh", "at": "Radu", "with": {"name": "Axe", "attack": 0}, "dice": [2, 9]},
{"do": "set", "who": "Radu", "alias": ""}, {"do": "disengage", "by": "Ion", "dice": []}]})"));
        QCOMPARE(view.chronicle, QList<SeenLine>({{1, "Hugh misses a hooded man."},
                                                  {1, "A hooded man 2 disengages."}}));
        QCOMPARE(view.foes, QStringList({"Radu", "A hooded man 2"}));
    }

    void aGroupNamedAfterHimGoesByHisAlias() {
        const History history = test::played(R"({"rules": {"wounds": "by_size"}, "combatants": [
{"name": "Hugh", "weapons": [{"name": "Axe", "attack": 0}]}, {"name": "Radu", "side": "foe", "alias": "a hooded man"},
{"name": "Ion", "side": "foe", "weapons": [{"name": "Axe", "attack": 0}]}],
"groups": [{"name": "Radu’s men", "members": ["Ion", "Radu"]}], "steps": [{"do": "roll_initiative"},
{"do": "attack", "by": "Radu’s men", "at": "Hugh", "dice": [2, 9]},
{"do": "attack", "by": "Hugh", "at": "Radu’s men", "modifier": 20, "dice": [2, 2]}]})");
        QStringList told;
        for (const SeenLine& line : playersView(history).chronicle)
            told << line.text;
        QCOMPARE(told, QStringList({"An attack by a hooded man’s band misses Hugh.",
                                    "Hugh hits a hooded man’s band. Ion is down.",
                                    "A hooded man’s band breaks up."}));
        QVERIFY(playersView(history.rewoundTo(1)).order.contains("A hooded man’s band"));
    }

    void nothingOfAPreparedFightShowsUntilItBegins() {
        History history =
            test::played(R"({"combatants": [{"name": "Hugh"}, {"name": "Wolf", "side": "foe"}],
"steps": [{"do": "end_round"}]})");
        const PlayersView tonight = playersView(history);
        test::perform(history, NewFight{.empty = true});
        test::perform(history, copiesOf(history.saga(), {{.name = "Dragon", .side = Side::Foe}}));
        const CombatantId dragon = history.saga().current.lastId;
        test::perform(history, SetPlace{.aegis = 30});
        test::perform(history, RollInitiative{}, {5});
        test::perform(history, Delay{dragon});
        QVERIFY(playersView(history) == tonight);

        test::perform(history, partyToBring(history.saga()).value_or(Join{}));
        test::perform(history, copiesOf(history.saga(), {{.name = "Surprise ally"}}));
        test::perform(history, Adjust{.who = ally, .fatigue = 1});
        test::perform(history, NextTurn{});
        test::perform(history, EndRound{});
        QVERIFY(playersView(history) == tonight);

        test::perform(history, Begin{});
        QCOMPARE(playersView(history).foes, QStringList{"Dragon"});
        QCOMPARE(playersView(history).party[0].fatigue.lost, 1);
        QVERIFY(playersView(history).chronicle.isEmpty());
        QVERIFY(eveningFrom(history, 0).text.contains("Surprise ally"));
        test::perform(history, Begin{false});
        QVERIFY(playersView(history) == PlayersView{.begun = false});
    }

    void aGroupsNameGivesNobodyAway_data() {
        QTest::addColumn<QString>("secret");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("seen");
        const QString both = R"("Ion", "Vortigern")";
        QTest::newRow("open") << R"("hidden": false)" << both << ""
                              << "Vortigern’s band";
        QTest::newRow("hidden") << R"("hidden": true)" << both << ""
                                << "Ion’s band";
        QTest::newRow("awaited") << R"("whereabouts": "awaited")" << both << ""
                                 << "Ion’s band";
        QTest::newRow("apart") << R"("alias": "a monk")"
                               << R"("Ion")"
                               << ""
                               << "Ion’s band";
        QTest::newRow("gone unseen")
            << R"("hidden": true)" << both << R"(, {"do": "leave", "who": "Vortigern"})"
            << "Ion’s band";
    }

    void aGroupsNameGivesNobodyAway() {
        QFETCH(QString, secret);
        QFETCH(QString, members);
        QFETCH(QString, steps);
        QFETCH(QString, seen);
        const History history = test::played(phrase(R"({"combatants": [{"name": "Hugh"},
{"name": "Ion", "side": "foe"}, {"name": "Vortigern", "side": "foe", %1}],
"groups": [{"name": "Vortigern’s band", "members": [%2]}], "steps": [{"do": "roll_initiative"}%3]})",
                                                    secret, members, steps));
        QVERIFY(playersView(history).order.contains(seen));
        QCOMPARE(waysOut(history).join("").contains("Vortigern"), seen.contains("Vortigern"));
    }

    void aSecretAuraIsLeftOutOfTheirResistance() {
        const auto figure = [](const QString& secret) {
            return playersView(test::played(phrase(R"({"rules": {"resistance": "book"},
"aura": {"realm": "magic", "level": 3, "secret": %1},
"combatants": [{"name": "Marin", "kind": "magus", "parma": 4}], "steps": [{"do": "end_round"}]})",
                                                   secret)))
                .party[0]
                .resistance->figure();
        };
        QCOMPARE(figure("false"), 23);
        QCOMPARE(figure("true"), 20);
    }

    void theySeeTheirEffectsAndWhenTheyWillBeWhole() {
        const QString fight = R"({"sun_in": %1, "combatants": [
{"name": "Ysolde", "kind": "magus", "parma": 4, "shells": [{"level": 20, "built": 9}], "effects": [{"name": "Blind", "rounds": 2}]},
{"name": "Radu", "side": "foe"}], "steps": [{"do": "strike", "by": "Radu", "at": "Ysolde", "penetration": 17, "dice": [9, 2],
"spell": {"arts": "ReMe", "level": 50, "duration": "sun"}}]})";
        const SeenAlly seen = playersView(test::played(phrase(fight, 0))).party[0];
        QCOMPARE(seen.effects.size(), 2);
        QCOMPARE(seen.effects[0], "Blind, 2 rounds");
        QVERIFY(seen.effects[1].startsWith("A spell"));
        QCOMPARE(seen.outlook, "Whole in 3 rounds");
        QCOMPARE(playersView(test::played(phrase(fight, 2))).party[0].outlook,
                 "Not whole before sunset");
    }

    void aGroupsTurnIsThatOfEachMember() {
        const PlayersView view = playersView(
            test::played(R"({"combatants": [{"name": "Hugh"}, {"name": "Wat"}, {"name": "Ysolde"}],
"groups": [{"name": "Turb", "members": ["Hugh", "Wat"]}], "steps": [{"do": "roll_initiative", "dice": [9, 2]}]})"));
        QVERIFY(view.party[0].acting && view.party[1].acting && !view.party[2].acting);
    }

    void onlyAFoesConditionsThatShowAreTold() {
        const PlayersView view = playersView(test::played(R"({
            "combatants": [{"name": "Hugh"}, {"name": "Bandit", "side": "foe"}],
            "steps": [{"do": "condition", "who": "Bandit", "condition": "controlled"},
                      {"do": "condition", "who": "Bandit", "condition": "prone"},
                      {"do": "condition", "who": "Hugh", "condition": "controlled"}]})"));
        QCOMPARE(view.chronicle.size(), 2);
        QCOMPARE(view.chronicle.first().text, "Bandit is prone.");
        QCOMPARE(view.chronicle.last().text, "Hugh is controlled.");
    }

    void aRollsTotalAndMarginAreNotTold() {
        const PlayersView view = playersView(test::played(R"({"combatants": [{"name": "Hugh"}],
            "steps": [{"do": "add_effect", "on": "Hugh", "name": "Curse", "secret": true,
                       "does": [{"modify": "all", "by": -3}]},
                      {"do": "roll", "by": "Hugh", "name": "climbing", "ease": 9, "dice": [5]},
                      {"do": "roll", "by": "Hugh", "name": "climbing", "dice": [5]}]})"));
        QCOMPARE(view.chronicle.size(), 2);
        QCOMPARE(view.chronicle.first().text, "Hugh fails at climbing.");
        QCOMPARE(view.chronicle.last().text, "Hugh rolls for climbing.");
    }

    void theEndOfASecretConditionIsNotTold() {
        const History history = test::played(R"({"combatants": [{"name": "Hugh"}],
            "steps": [{"do": "add_effect", "on": "Hugh", "name": "Thrall", "secret": true,
                       "does": [{"condition": "controlled"}]},
                      {"do": "strike", "at": "Hugh", "penetration": 5, "spell":
                       {"arts": "ReMe", "level": 10, "does": [{"ends": "controlled"}]}}]})");
        const Entry& entry = history.steps().last().entries.first();
        QVERIFY(entry.headline.contains("no longer controlled"));
        QVERIFY(!entry.players.contains("controlled"));
    }

    void aStruggleWithASecretEffectIsNotTold() {
        const PlayersView view = playersView(test::played(R"({"combatants": [{"name": "Hugh"}],
            "steps": [{"do": "add_effect", "on": "Hugh", "name": "Curse", "secret": true,
                       "does": [{"escape": "sta", "ease": 6}]},
                      {"do": "break_free", "by": "Hugh", "dice": [9]}]})"));
        QVERIFY(view.chronicle.isEmpty());
    }

    void aLostRegoVimShellIsSeenUntilItIsRevealed() {
        History history = test::played(R"({"combatants": [
            {"name": "Marin", "shells": [{"level": 10, "revi": 40}]}, {"name": "Spy", "hidden": true}],
            "steps": [{"do": "strike", "by": "Spy", "at": "Marin", "penetration": 30, "dice": [2, 9],
                       "spell": {"name": "Pilum", "arts": "CrIg", "level": 20}}]})");
        PlayersView view = playersView(history);
        QCOMPARE(view.party.size(), 1);
        QCOMPARE(view.party[0].shells.value(0).level, 10);
        QCOMPARE(view.chronicle.last().text, "A spell strikes Marin, to no effect.");

        test::perform(history, RevealLoss{ally});
        QVERIFY(playersView(history).party[0].shells.isEmpty());
        history.moveTo(1);
        test::perform(history, PassSun{});
        QVERIFY(playersView(history).party[0].shells.isEmpty());
    }
};
PARMA_SUITE(SecretsTest)

#include "secrets_test.moc"
