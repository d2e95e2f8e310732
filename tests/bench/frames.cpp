// Frames of a drag and of a strike among 24 cards, and an idle window.
#include "board/card.h"
#include "measure.h"
#include "play/roster.h"
#include "rings/strike_layer.h"
#include "support/window/driver.h"
#include "theme/paint.h"

#include <QPainter>
#include <QTimer>

#include <ctime>

using namespace parma;

namespace {

void report(const char* what, const bench::Samples& frames, double uncached) {
    std::printf("%s: mean %.2f ms (%.2f of uncached), 95th percentile %.2f ms, worst %.2f ms\n",
                what, frames.mean(), frames.mean() / uncached, frames.at(0.95), frames.at(1));
}

void idle(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

int main(int argc, char* argv[]) {
    const test::Sandbox sandbox;
    const QApplication application(argc, argv);
    test::Driver user;
    user.window().setFixedSize(1920, 1080); // so that all 24 are in sight
    user.desk().perform(copiesOf(user.desk().saga(), characterOf(user.who("Ysolde")), 17));
    idle(600);

    const QList<ui::Card*> cards = user.window().findChildren<ui::Card*>();
    QPixmap canvas = ui::canvasFor(*cards.first());
    const double uncached = bench::medianOf(51, [&] {
        QPainter painter(&canvas);
        for (const ui::Card* card : cards)
            ui::paintFace(painter, card->face(), card->parts(), card->ringSpan());
    });
    std::printf("%d cards painted uncached: %.2f ms\n", int(cards.size()), uncached);

    bench::Samples drag;
    QPoint pointer = user.card("Ysolde");
    user.hold(user.row("Spells", "Pilum"), pointer);
    for (const ui::Card* card : cards) {
        for (QPoint way; (way = user.centreOf(card) - pointer).manhattanLength() > 15;) {
            pointer += way * (15.0 / way.manhattanLength());
            drag.time([&] { user.moveTo(pointer); });
        }
    }
    user.release();
    report("a drag, odds included", drag, uncached);

    user.type("65\n4 7\n");
    ui::StrikeLayer* layer = nullptr;
    for (QWidget* widget : user.visibleWidgets())
        layer = layer ? layer : dynamic_cast<ui::StrikeLayer*>(widget);
    idle(1200);
    bench::Samples strike;
    for (int frame = 0; frame < 570; ++frame)
        strike.time([&] {
            layer->seek(frame % 57 / 56.0);
            cards.last()->update(); // as its face fades
            user.settle();
        });
    report("a strike", strike, uncached);

    const std::clock_t before = std::clock();
    idle(5000);
    std::printf("idle for 5 s: %.1f ms of CPU\n",
                1000 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
}
