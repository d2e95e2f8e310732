#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include "model/merge.h"
#include "narrate/differences.h"

#include <QTest>

using namespace parma;

namespace {

/// Gives a field another value, if it is of a plain type.
template <class Value>
bool nudge(Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        value = !value;
    else if constexpr (std::is_same_v<Value, int> || std::is_enum_v<Value>)
        value = static_cast<Value>(static_cast<int>(value) == 1 ? 0 : 1);
    else if constexpr (std::is_same_v<Value, QString>)
        value += 'x';
    else if constexpr (requires { value.emplace_back(); })
        value.emplace_back();
    else if constexpr (requires { value.emplace(); })
        value = value ? Value() : Value(typename Value::value_type());
    else
        return false;
    return true;
}

Saga sagaOfTwoFights() {
    Saga saga = test::played(R"({"combatants": [{"name": "Hugh", "might": 5,
        "weapons": [{"name": "Axe", "attack": 5}], "effects": [{"name": "Blind"}],
        "spells": [{"name": "Dart", "arts": "CrIg", "level": 5}]}]})")
                    .saga();
    saga.fights << saga.fight();
    saga.absent << Absentee{saga.fight().combatants.first()};
    return saga;
}

/// The keys whose change nobody is told of. `partOf` finds the thing to change in a combatant.
template <class Owner>
QStringList untoldFields(const std::function<Owner&(Combatant&)>& partOf) {
    const Saga was = sagaOfTwoFights();
    QStringList untold;
    forEachField(FieldsOf<Owner>(), [&](const auto& field) {
        for (int place = 0; place < 3 && field.label; ++place) {
            Saga now = was;
            Combatant& who =
                place < 2 ? now.fights[place].combatants.first() : now.absent.first().combatant;
            if (nudge(partOf(who).*field.member) && differencesBetween(was, now).isEmpty())
                untold << field.key;
        }
    });
    return untold;
}

struct TwoOfOneRow {
    int first = 0;
    int second = 0;
};

constexpr void forEachField(FieldsOf<TwoOfOneRow> /*owner*/, const auto& use) {
    use(FieldRow{"first", &TwoOfOneRow::first, "", ""});
    use(FieldRow{"second", &TwoOfOneRow::first, "", ""});
}
static_assert(!hasRowForEachMember<TwoOfOneRow>);

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

    using Weapons = QList<Weapon>;
    static Weapon weapon(const char* name, int attack, int damage) {
        return {.name = name, .attack = attack, .defence = 3, .damage = damage};
    }

private slots:
    void itemsAreMergedFieldByFieldThoughRenamedOrReordered() {
        const Weapon bow = weapon("Bow", 9, 8);
        QCOMPARE(Merge()(Weapons{weapon("Axe", 5, 6), bow}, Weapons{bow, weapon("Hatchet", 5, 9)},
                         Weapons{weapon("Axe", 12, 6), bow}),
                 (Weapons{bow, weapon("Hatchet", 12, 9)}));
    }

    void twoOfOneNameStayApart() {
        const Weapon small = weapon("Claw", 1, 1);
        QCOMPARE(Merge()(Weapons{small, weapon("Claw", 7, 7)}, Weapons{weapon("Claw", 7, 7)},
                         Weapons{small, weapon("Claw", 7, 9)}),
                 Weapons{weapon("Claw", 7, 9)});
    }

    void whatSheAddsEditsAndRemovesStands() {
        const Weapon axe = weapon("Axe", 5, 6);
        const Weapon bow = weapon("Bow", 9, 8);
        const Weapon knife{.name = "Knife", .initiative = 4, .attack = 1};
        const Weapon club{.name = "Club", .initiative = 2, .attack = 2, .defence = 1};
        QCOMPARE(Merge()(Weapons{axe}, Weapons{axe, knife}, Weapons{axe, bow}),
                 (Weapons{axe, bow, knife}));
        QCOMPARE(Merge()(Weapons{axe, bow}, Weapons{weapon("Axe", 5, 7), bow}, Weapons{club}),
                 (Weapons{club, weapon("Axe", 5, 7)}));
    }

    void duesAndScoresByNameAreMerged() {
        using Dues = QList<Due>;
        QCOMPARE(Merge()(Dues{{"Tithe", Art::Vi, 2}}, Dues{{"Tithe", Art::Vi, 3}},
                         Dues{{"Tithe", Art::Co, 2}}),
                 (Dues{{"Tithe", Art::Co, 3}}));
        using Scores = QMap<QString, int>;
        QCOMPARE(Merge()(Scores{{"a", 1}, {"b", 1}}, Scores{{"a", 2}, {"b", 1}},
                         Scores{{"a", 1}, {"c", 1}}),
                 (Scores{{"a", 2}, {"c", 1}}));
    }

    void anEffectNeverHasBothRoundsAndAnotherDuration() {
        const Effect longer{"Blind", Duration::Rounds, 5};
        QCOMPARE(
            Merge()(Effect{"Blind", Duration::Rounds, 3}, longer, Effect{"Blind", Duration::Sun}),
            longer);
    }

    void aChangeInAnyFieldIsToldWhereverItIs() {
        QCOMPARE(untoldFields<Sheet>([](Combatant & who) -> auto& {
                     return who.sheet;
                 }) + untoldFields<Status>([](Combatant & who) -> auto& {
                     return who.status;
                 }) + untoldFields<Weapon>([](Combatant & who) -> auto& {
                     return who.sheet.weapons[0];
                 }) + untoldFields<Spell>([](Combatant & who) -> auto& {
                     return who.sheet.spells[0];
                 }) + untoldFields<Effect>([](Combatant & who) -> auto& {
                     return who.status.effects[0];
                 }),
                 QStringList());
    }

    void differencesNameWhatChanged() {
        const Saga was = sagaOfTwoFights();
        Saga now = was;
        now.fights[0].combatants[0].status.warping = 2;
        now.fights[1].combatants[0].sheet.weapons[0].attack = 12;
        now.covenant.dues << Due{"Tithe", Art::Vi, 2};
        QCOMPARE(differencesBetween(was, now),
                 QStringList({"Hugh · Warping points: 2, in place of 0.",
                              "Fight 2: Hugh · Weapons · Axe · Attack: 12, in place of 5.",
                              "The covenant · Dues · Tithe: added."}));
    }

    void everyStepThatChangesTheSagaMakesADifference() {
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 30); ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            for (int step = 0; step < 60; ++step) {
                const Saga was = history.saga();
                random.play(history, 1);
                if (was == history.saga() || !differencesBetween(was, history.saga()).isEmpty())
                    continue;
                // Only the ids of shells may have changed.
                const auto plain = [](Saga saga) {
                    for (Combatant& each : saga.editFight().combatants)
                        for (Shell& shell : each.shells)
                            shell.id = ShellId::None;
                    saga.current = {saga.current.fight};
                    return saga;
                };
                QVERIFY2(plain(was) == plain(history.saga()),
                         qPrintable(history.line().last().name));
            }
        }
    }
};

PARMA_SUITE(MergeTest)
#include "merge_test.moc"
