// Plays the example in the real window, and saves the manual's pictures into the folder named.
#include "players/players_window.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QClipboard>
#include <QTest>

using namespace parma;

int main(int argc, char* argv[]) {
    const test::Sandbox sandbox;
    const QApplication application(argc, argv);
    test::Driver user{QString()};
    user.desk().tour.end();
    const auto save = [&](const QString& name, QWidget* widget = nullptr) {
        QTest::qWait(1200); // until nothing moves
        const QString path = QCoreApplication::arguments().value(1, ".") + '/' + name + ".png";
        if (!(widget ? widget : &user.window())->grab().save(path))
            qFatal("cannot write %s", qPrintable(path));
    };

    user.dragSpell("Pilum of Fire", "Ysolde");
    user.type("65\n4 7\n{F9}{F9}");
    user.click(user.card("Bandit 1"));
    user.dragSpell("Axe", "Ysolde");

    user.type("2\n{F9}");
    user.click(user.card("Radu"));
    user.dragSpell("Arc of Fiery", "Marin");
    user.type("38\n");
    user.desk().selection.watch(user.who("Ysolde").id);
    user.hold(user.row("Spells", "Pilum"), user.card("Hugh"));
    save("board");
    user.release();
    user.click(user.card("Ysolde"));
    user.dragSpell("Incantation", "Radu");
    user.type("\n7\n0\n");
    save("zero");
    user.press("Esc");

    user.click(user.card("Anselm"));
    user.type("{Alt+P}");
    save("parma");
    user.press("Esc");

    user.press("Ctrl+5");
    for (const char* penetration : {"48", "62", "55"}) {
        user.fill("Penetration", penetration);
        user.click("Add strike");
        user.click("End round");
    }
    save("advisor");

    QApplication::clipboard()->setText(test::contentsOf(test::dataPath("data/import/magus-4e.md"))
                                           .replace("(PeCo 15/+24)", "(PeCo fifteen)"));
    user.command("Paste");
    save("import");
    user.press("Esc");

    user.press("Ctrl+1");
    user.desk().referee.performRolled(RollInitiative{});
    user.press("F5");
    for (QWidget* window : QApplication::topLevelWidgets())
        if (qobject_cast<ui::PlayersWindow*>(window))
            save("players", window);
}
