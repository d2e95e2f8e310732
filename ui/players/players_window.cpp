#include "players/players_window.h"

#include "players/players_scene.h"
#include "rings/strike_layer.h"
#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/keys.h"

#include <QAction>
#include <QHash>
#include <QKeyEvent>

namespace parma::ui {
namespace {

QString spokenView(const PlayersView& view) {
    QStringList parts{view.begun ? phrase(tr("Round %1"), view.round)
                                 : tr("There is nothing to show")};
    for (const SeenAlly& ally : view.party) {
        const QList<int> levels = ally.levels();
        if (ally.resistance)
            parts << phrase("%1, %2", ally.name, ally.resistance->text());
        else
            parts << (levels.isEmpty()
                          ? ally.name
                          : phrase(tr("%1, shells %2"), ally.name, numbersText(levels)));
        parts << ally.absence << ally.outlook << ally.otherEffects();
    }
    parts << view.foes;
    if (!view.chronicle.isEmpty())
        parts << view.chronicle.last().text;
    parts.removeAll(QString());
    return parts.join(". ");
}

const SeenAlly* allyCalled(const PlayersView& view, const QString& name) {
    const auto found = std::ranges::find(view.party, name, &SeenAlly::name);
    return found == view.party.end() ? nullptr : &*found;
}

/// The rings that stood before the spell and do not now.
QList<Hit> shatteredRings(const SeenAlly* before, const SeenAlly* after, const RingLayout& layout) {
    QList<Hit> hits;
    if (!before || !after || before->shells.size() != after->shells.size())
        return hits;
    for (qsizetype index = 0; index < after->shells.size(); ++index)
        if (const SeenShell& shell = after->shells[index];
            shell.level == 0 && before->shells[index].level > 0)
            hits << Hit{layout.bands[index], ringColour(ringStyle(shell.kind, shell.lent)), true};
    return hits;
}

} // namespace

PlayersWindow::PlayersWindow() : m_strikes(new StrikeLayer(this)) {
    setWindowTitle(tr("Parma: the players’ window"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_QuitOnClose, false);
    setMinimumSize(480, 300);
    resize(1024, 600);
}

void PlayersWindow::setView(PlayersView view) {
    m_strikes->stop();
    m_before = std::exchange(m_view, std::move(view));
    m_picture = {};
    setAccessibleDescription(spokenView(m_view));
    update();
}

void PlayersWindow::showStrike(const SeenStrike& strike) {
    const PlayersScene scene(m_view, size());
    QList<Flight> flights;
    QHash<QString, int> sent;
    for (const SeenImpact& impact : strike.impacts) {
        const RingLayout rings = scene.ringsAt(impact.target);
        const int place = sent[impact.target]++;
        const QList<Hit> hits = place > 0
                                    ? QList<Hit>()
                                    : shatteredRings(allyCalled(m_before, impact.target),
                                                     allyCalled(m_view, impact.target), rings);
        // Which ring stopped it is not shown, since that could give away one that is gone.
        flights << Flight{.from = strike.caster.isEmpty() ? QPointF(rings.centre.x(), -60)
                                                          : scene.ringsAt(strike.caster).centre,
                          .centre = rings.centre,
                          .outer = rings.outer + 8,
                          .stop = impact.tookEffect ? 0 : rings.outer,
                          .hits = hits,
                          .ending = impact.tookEffect ? theme().spell : theme().safe,
                          .word = impact.tookEffect ? tr("Takes effect") : tr("Struck"),
                          .place = place};
        if (impact.missed) {
            flights.last().word = tr("Missed");
            sendWide(flights.last());
        }
    }
    m_strikes->play(flights);
}

void PlayersWindow::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = canvasFor(*this);
        QPainter canvas(&m_picture);
        PlayersScene(m_view, size()).paint(canvas);
    }
    QPainter(this).drawPixmap(0, 0, m_picture);
}

void PlayersWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen()))
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    else if (event->key() == Qt::Key_Escape)
        close();
    else if (const QKeyCombination key = englishKey(*event); key.key() != event->key())
        for (QAction* command : actions()) // Qt knows their keys only on an English keyboard
            if (command->isEnabled() && command->shortcuts().contains(key))
                command->trigger();
}

void PlayersWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace parma::ui
