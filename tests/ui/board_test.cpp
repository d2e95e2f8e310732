#include "board/board.h"
#include "board/board_surface.h"
#include "board/path_tip.h"
#include "play/preview.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"
#include "theme/paint.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <ranges>

using namespace parma;

/// Cards, rows and frames: what they say, where they stand, and what a click on them does.
class BoardTest : public QObject {
    Q_OBJECT

    static QString crowded() { return test::dataPath("data/crowded.json"); }
    static ui::Board& board(const test::Driver& user) { return *user.find<ui::Board>("Board"); }

    static const ui::Card& card(const test::Driver& user, const QString& name) {
        return *board(user).cardOf(user.who(name).id);
    }

    static const ui::BoardZones& zones(const test::Driver& user) {
        return user.window().findChild<ui::BoardSurface*>()->zones();
    }

    static QPoint onBoard(const test::Driver& user, const QRect& box) {
        return board(user).widget()->mapTo(&user.window(), box.center());
    }

    static QString wordsOf(const ui::Card& card) {
        QStringList words;
        for (const ui::CardText& text : card.parts().texts)
            words << text.text;
        return words.join('|');
    }

    /// The first thing that is cut short or lies on another.
    static QString blemish(const test::Driver& user) {
        QList<QRect> placed;
        for (const ui::GroupFrame& frame : zones(user).frames)
            placed << frame.titleBox;
        const auto overlaps = [](QList<QRect>& others, const QRect& box) {
            others << box;
            return std::any_of(others.begin(), others.end() - 1,
                               [&](const QRect& other) { return other.intersects(box); });
        };
        for (const ui::Card* each : board(user).cards()) {
            if (overlaps(placed, each->geometry()) ||
                !board(user).widget()->rect().contains(each->geometry()))
                return each->face().name + " is out of place";
            const ui::CardParts& parts = each->parts();
            QList<QRect> boxes{parts.rings, parts.body, parts.fatigue, parts.die, parts.might};
            for (const ui::CardText& text : parts.texts) {
                // Lines are set close, so boxes may share the blank below their letters.
                const int blank = 3;
                if (!each->rect().contains(text.box) ||
                    overlaps(boxes, text.box.adjusted(0, 0, 0, -blank)) ||
                    ui::paintWrapped(nullptr, {}, text.box.width(), text.text, text.font) >
                        text.box.height() + blank)
                    return each->face().name + ": " + text.text;
            }
        }
        return {};
    }

    QString scenario(const QJsonObject& json) const {
        return test::written(m_folder.filePath("fight.json"), QJsonDocument(json).toJson());
    }

    QTemporaryDir m_folder;

private slots:
    void init() { test::Sandbox::wipe(); }

    void sixteenWithLongNamesFitWhole() {
        const test::Driver user(crowded());
        QCOMPARE(board(user).cards().size(), 16);
        QCOMPARE(board(user).verticalScrollBar()->maximum(), 0);
        QCOMPARE(blemish(user), "");
        for (const ui::Card* each : board(user).cards())
            QVERIFY(wordsOf(*each).startsWith(each->face().name + '|'));
    }

    void sixteenFitHoweverTheSidesAreMadeUp_data() {
        QTest::addColumn<int>("magi");
        QTest::addColumn<int>("grogs");
        QTest::addColumn<int>("inside");
        for (const int magi : {2, 3, 4})
            for (const int grogs : {0, 4, 8, 11})
                for (const int inside : {0, magi + grogs})
                    QTest::addRow("%d magi, %d grogs, %d inside", magi, grogs, inside)
                        << magi << grogs << inside;
        QTest::addRow("astride the Aegis") << 3 << 6 << 5;
        QTest::addRow("foes inside") << 3 << 6 << 12;
        QTest::addRow("all inside") << 3 << 6 << 16;
    }

    void sixteenFitHoweverTheSidesAreMadeUp() {
        QFETCH(int, magi);
        QFETCH(int, grogs);
        QFETCH(int, inside);
        QJsonArray combatants;
        for (int index = 0; index < 16; ++index) {
            const bool foe = index >= magi + grogs;
            QJsonObject each{{"name", QString("Bartholomew %1").arg(index)},
                             {"side", foe ? "foe" : "party"},
                             {"inside", index < inside}};
            if (index < magi || index >= 12 + magi) {
                each["kind"] = "magus";
                each["parma"] = 4;
                each["shells"] = QJsonArray{20, 10, 10};
            }
            combatants << each;
        }
        const test::Driver user(scenario({{"aegis", inside > 0 ? 20 : 0},
                                          {"rules", QJsonObject{{"wounds", "by_size"}}},
                                          {"combatants", combatants}}));
        QCOMPARE(board(user).cards().size(), 16);
        QCOMPARE(board(user).verticalScrollBar()->maximum(), 0);
        QCOMPARE(blemish(user), "");
        for (const Combatant& each : user.fight().combatants)
            QCOMPARE(zones(user).aegis.contains(card(user, each.name()).geometry()),
                     each.status.inside);
    }

    void moreScrollWithTheMagiInSight() {
        QJsonArray combatants;
        for (int index = 0; index < 50; ++index)
            combatants << QJsonObject{
                {"name", QString("Grog %1 ").arg(index) + QString(index, 'W')},
                {"side", index % 2 ? "foe" : "party"}};
        combatants << QJsonObject{{"name", "Marin"},
                                  {"kind", "magus"},
                                  {"parma", 10},
                                  {"shells", QJsonArray{5, 5, 5, 5, 5, 5, 5, 5, 5, 5}}};
        test::Driver user(scenario({{"combatants", combatants}}));
        QVERIFY(board(user).verticalScrollBar()->maximum() > 0);
        board(user).verticalScrollBar()->setValue(0);
        const ui::Card& marin = card(user, "Marin");
        QCOMPARE(marin.visibleRegion().boundingRect(), marin.rect());
        QCOMPARE(marin.parts().swatches.size(), 10);
        QCOMPARE(blemish(user), "");

        const QPoint atRest = user.card("Marin");
        board(user).verticalScrollBar()->setValue(board(user).verticalScrollBar()->maximum());
        QCOMPARE(user.card("Marin"), atRest);
        user.click(atRest);
        QCOMPARE(user.desk().selection.chosenId(), marin.id());
        // No row is left under his card when the keyboard reaches it.
        for (const ui::Card* each : board(user).cards()) {
            board(user).focusCard(each->id());
            QCOMPARE(board(user).cardAt(each->mapToGlobal(each->rect().center())), each);
        }
    }

    void whoActsIsInSightInTheOrderAfterReopening() {
        QJsonArray grogs;
        for (int index = 0; index < 15; ++index)
            grogs << QJsonObject{{"name", QString("Grog %1").arg(index)}};
        test::Driver user(scenario({{"combatants", grogs}}));
        user.desk().referee.performRolled(RollInitiative{});
        for (qsizetype left = user.fight().turns.order.size(); left > 2; --left)
            user.press("F8");
        user.start();
        auto* list = user.find<QListWidget>("Turn order");
        QVERIFY(list->verticalScrollBar()->maximum() > 0);
        const QListWidgetItem* acting = list->findItems("▸", Qt::MatchContains).value(0);
        QVERIFY(acting);
        QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(acting).center()));
    }

    void theScrollBarOfAnOpenDrawerCoversNoCard() {
        for (int width = 1340; width < 1366; width += 3) {
            test::Driver user(crowded());
            user.window().setFixedSize(width, 700);
            user.press("Ctrl+2");
            QVERIFY(board(user).verticalScrollBar()->isVisible());
            for (const ui::Card* each : board(user).cards())
                QVERIFY(each->geometry().right() < board(user).viewport()->width());
        }
    }

    void aRowListsAllItsShellsOrCountsThem() {
        ui::CardFace face{.name = "Ysolde"};
        face.figures = "Def +0 · Soak 4";
        face.shells = {{"0 → 20", {}}, {"4 → 10", {}}, {"15", {}}};
        for (int width = 150; width < 400; width += 10)
            for (int height = 40; height < 90; height += 8) {
                QString words;
                for (const ui::CardText& text : ui::partsOf(face, {width, height}, 0).texts)
                    words += text.text + '|';
                QVERIFY2((words.contains("20") && words.contains("15")) || words.contains("+1|"),
                         qPrintable(words));
            }
    }

    void narrowCardsStillHaveLargeRings() {
        test::Driver user{QString()};
        Join pack;
        for (int index = 1; index <= 4; ++index) {
            Combatant wolf;
            wolf.id = CombatantId{100 + index};
            wolf.sheet.name = QString("Wolf %1").arg(index);
            wolf.sheet.side = Side::Foe;
            pack.combatants << wolf;
        }
        QVERIFY(user.desk().perform(pack));
        user.settle();
        QCOMPARE(board(user).cards().size(), 16);
        QCOMPARE(board(user).verticalScrollBar()->maximum(), 0);
        QCOMPARE_GE(card(user, "Ysolde").parts().rings.width(), 100);
        QCOMPARE(blemish(user), "");
    }

    void theArrowStaysWhileDiceAreAskedFor() {
        test::Driver user;
        const auto penetration = [&] {
            return card(user, "Ysolde").path().value_or(Passage()).penetration;
        };
        user.dragSpell("Pilum", "Ysolde");
        const SpellAction pilum = *user.desk().referee.spellUnderWay();
        user.type("65\n");
        QCOMPARE(user.desk().referee.waiting()->phase, Referee::Phase::Question);
        QCOMPARE(penetration(), 65);
        user.press("Esc");
        QVERIFY(!card(user, "Ysolde").path());

        SpellAction cast = pilum;
        cast.modifier = 40;
        const int beforeDice = previewPath(user.desk().saga(), cast, cast.at.first()).beforeDice;
        QVERIFY(user.desk().perform(cast));
        QVERIFY(card(user, "Ysolde").path());
        user.desk().referee.answer({9});
        QCOMPARE(penetration(), beforeDice + 9);
    }

    void aBreakerIsDroppedOnTheAegis() {
        for (const bool onLabel : {true, false}) {
            test::Sandbox::wipe();
            test::Driver user{QString()};
            const QRect aegis = zones(user).aegis;
            const QRect spot =
                onLabel ? user.window().findChild<ui::BoardSurface*>()->labelRect().toRect()
                        : QRect(aegis.topRight(), aegis.bottomRight());
            user.hold(user.row("Spells", "Unmake"), onBoard(user, spot));
            const QString tip = user.window().findChild<ui::PathTip*>()->accessibleName();
            QVERIFY2(tip.contains("→ the Aegis. The Aegis will fall"), qPrintable(tip));
            user.release();
            user.type("5\n");
            QCOMPARE(user.lastEntry().headline, "Radu’s Unmake the Hearth breaks the Aegis.");
            QCOMPARE(user.fight().place.aegis, 0);
        }
    }

    void aShellSaysWhoseItWaitsFor() {
        const test::Driver user(scenario(QJsonDocument::fromJson(R"({"combatants": [
            {"name": "The Hermit", "kind": "magus", "parma": 4, "touching": ["Hugh"],
             "shells": [{"level": 8, "built": 0}]},
            {"name": "Hugh", "shells": [{"level": 8, "built": 0, "by": "The Hermit"}]}]})")
                                             .object()));
        QCOMPARE(card(user, "The Hermit").face().core, "H");
        const QString hugh = wordsOf(card(user, "Hugh"));
        QVERIFY2(hugh.contains("waits for The Hermit’s shell, whole after round 4"),
                 qPrintable(hugh));
    }

    void ringsShareOneScale() {
        const test::Driver user(crowded());
        const double twenty = card(user, "Ysolde of Tremere").ringLayout().bands[0].width;
        QCOMPARE(card(user, "Radu of Tytalus").ringLayout().bands[0].width, twenty * 15 / 20);
        QCOMPARE(card(user, "Marin filia Berengaria").ringLayout().bands[1].width, twenty / 2);
    }

    void eachShellSaysWhatHappensNext() {
        test::Driver user;
        const auto ysolde = [&] { return wordsOf(card(user, "Ysolde")); };
        user.dragSpell("Pilum", "Ysolde");
        user.type("35\n");
        QVERIFY2(ysolde().contains("|20|falls at 26 more|10|"), qPrintable(ysolde()));
        user.dragSpell("Pilum", "Ysolde");
        user.type("46\n");
        QVERIFY2(ysolde().contains("|0 → 20|starts in round 2|10|falls at 15 more|"),
                 qPrintable(ysolde()));
        user.click("Next round");
        QCOMPARE(user.lastEntry().headline,
                 "Ysolde rebuilds nothing yet: no shell is rebuilt in the round in which it fell.");
        QVERIFY2(ysolde().contains("|0 → 20|+4 this round|10|10|Whole after round 6"),
                 qPrintable(ysolde()));
    }

    void aRowSaysHowHeStands() {
        test::Driver user(crowded());
        QCOMPARE(wordsOf(card(user, "Sir Aymer de Valence")),
                 "Sir Aymer de Valence|−6|2L M|Def +0|Soak 11");
        const auto says = [&](const QString& name, const QString& words) {
            return wordsOf(card(user, name)).contains(words) &&
                   card(user, name).accessibleDescription().contains(words);
        };
        QVERIFY(says("Piers Longshanks", "Incapacitated"));
        QVERIFY(says("Briny Deep Drowned Man 4", "Dead"));
        QVERIFY(says("Hugh of the Marches", "vanguard") && says("Hugh of the Marches", "Def +14"));
        QVERIFY(says("The Grizzled Veteran", "leader"));
        QVERIFY(says("The Wyrm of Mordiford", "Might 45"));
        const CombatantId aymer = user.who("Sir Aymer de Valence").id;
        QVERIFY(user.desk().perform(Guard{{aymer}, user.who("Anselm the Younger").id}));
        QVERIFY(user.desk().perform(Exert{{aymer}}));
        QVERIFY(user.desk().perform(
            SetWhereabouts{{user.who("The Ferryman's Hound").id}, Whereabouts::Fled}));
        user.settle();
        QVERIFY(says("Sir Aymer de Valence", "guards Anselm the Younger") &&
                says("Sir Aymer de Valence", "exerting"));
        QVERIFY(says("The Ferryman's Hound", "Has fled"));
        QCOMPARE(blemish(user), "");
    }

    void whoActsAndWhoIsAimedAtAreLabelled() {
        test::Driver user;
        QVERIFY(!user.shown("Acting") && !user.shown("Target"));
        user.hold(user.row("Spells", "Pilum"), user.card("Hugh"));
        QVERIFY(user.find("Target")->geometry().intersects(card(user, "Hugh").geometry()));
        QVERIFY(card(user, "Hugh").accessibleDescription().startsWith("Target"));
        user.release();
        user.press("Esc");
        user.click("Roll");
        user.type("{Alt+A}");
        QVERIFY(user.find("Acting")->geometry().intersects(
            board(user).cardOf(user.fight().turns.current)->geometry()));
    }

    void aClickOnTheWoundsAsksForOne() {
        test::Driver user{QString()};
        const QSignalSpy requests(&user.desk(), &ui::Desk::requested);
        const ui::Card& edith = card(user, "Edith");
        user.click(onBoard(user, edith.parts().wounds.translated(edith.pos())));
        QCOMPARE(requests.value(0).value(0).value<ui::Request>(), ui::Request::AddWound);
        QCOMPARE(user.desk().selection.chosenId(), edith.id());
    }

    void pipsSetBodyAndFatigue() {
        test::Driver user;
        const ui::Card& hugh = card(user, "Hugh");
        user.click(onBoard(user, hugh.parts().body.translated(hugh.pos())));
        user.click(onBoard(user, hugh.parts().fatigue.translated(hugh.pos())));
        QCOMPARE(user.who("Hugh").status.body, 3);
        QCOMPARE(user.who("Hugh").status.fatigue, 3);
        QVERIFY(wordsOf(hugh).contains("|−6|"));
    }

    void aGroupsTitleTakesADropAndAClick() {
        test::Driver user{QString()};
        const ui::GroupFrame turb = zones(user).frames.first();
        QCOMPARE(turb.title.simplified(), "The turb · trained, +7 to defence · guards Ysolde");
        QVERIFY(turb.box.contains(card(user, "Wat").geometry()));
        user.hold(user.row("Spells", "Pilum"), onBoard(user, turb.titleBox));
        QVERIFY(card(user, "Hugh").accessibleDescription().startsWith("Target"));
        user.release();
        QCOMPARE(user.desk().referee.spellUnderWay()->at, QList{user.who("Hugh").id});
        user.press("Esc");

        const QSignalSpy requests(&user.desk(), &ui::Desk::requested);
        user.click(onBoard(user, turb.titleBox), Qt::ControlModifier);
        QCOMPARE(user.desk().selection.marked(), QList{user.who("Hugh").id});
        QVERIFY(requests.isEmpty());
        user.click(onBoard(user, turb.titleBox));
        QCOMPARE(requests.value(0).value(0).value<ui::Request>(), ui::Request::EditGroup);
        QCOMPARE(user.desk().selection.chosenId(), user.who("Hugh").id);
    }

    void aRowIsDraggedAcrossTheAegis() {
        test::Driver user{QString()};
        user.drag(user.card("Wat"), user.card("Radu"));
        QVERIFY(!user.who("Wat").status.inside);
        QVERIFY(!zones(user).aegis.intersects(card(user, "Wat").geometry()));
        QCOMPARE(zones(user).frames.size(), 3); // the turb is framed on both sides
        QCOMPARE(blemish(user), "");
        user.drag(user.card("Wat"), user.card("Ysolde"));
        QVERIFY(user.who("Wat").status.inside);
    }
};
PARMA_SUITE(BoardTest)

#include "board_test.moc"
