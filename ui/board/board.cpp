#include "board/board.h"

#include "board/board_input.h"
#include "board/board_surface.h"
#include "board/flights.h"
#include "board/path_tip.h"
#include "board/welcome.h"
#include "desk/sharing.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QScrollBar>

namespace parma::ui {

Board::Board(Desk& desk)
    : m_desk(desk), m_surface(new BoardSurface), m_strikes(new StrikeLayer(m_surface)),
      m_tip(new PathTip(viewport())), m_welcome(new Welcome(desk, m_surface)) {
    setAccessibleName(tr("Board"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(px(330), px(170));
    setBackground(this, theme().board);
    setWidget(m_surface);
    m_surface->installEventFilter(new BoardInput(*this, desk));

    desk.session.follow(~(SagaPart::Vis | SagaPart::Library | SagaPart::Duel), this,
                        [this] { showFight(); });
    connect(&desk.session, &Session::stepped, this, &Board::showStrike);
    connect(&desk.selection, &Selection::changed, this, &Board::showSelection);
    connect(&desk.selection, &Selection::aimChanged, this, &Board::showPath);
    connect(&desk.referee, &Referee::changed, this, &Board::showPath);
    connect(&desk.referee, &Referee::revised, this, &Board::showPath);
    connect(&desk, &Desk::spellCarried, this, &Board::followMouse);
    connect(&desk, &Desk::keyboardAimStarted, this, &Board::beginKeyboardAim);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &Board::showPath);
    showFight();
}

Card* Board::cardOf(CombatantId id) const {
    const auto found = m_cards.find(id);
    return found == m_cards.end() ? nullptr : found->second;
}

Card* Board::cardAt(const QPoint& global) const {
    if (!isVisible() || !viewport()->rect().contains(viewport()->mapFromGlobal(global)))
        return nullptr;
    const QPoint point = m_surface->mapFromGlobal(global);
    const auto found = std::ranges::find_if(
        m_ordered, [&](const Card* card) { return card->geometry().contains(point); });
    return found == m_ordered.end() ? nullptr : *found;
}

Card* Board::vanguardAt(const QPoint& global) const {
    if (isVisible() && viewport()->rect().contains(viewport()->mapFromGlobal(global)))
        for (const GroupFrame& frame : m_surface->zones().frames)
            if (frame.titleBox.contains(m_surface->mapFromGlobal(global)))
                return cardOf(frame.vanguard);
    return nullptr;
}

CombatantId Board::targetAt(const QPoint& global) const {
    const Card* card = cardAt(global);
    card = card ? card : vanguardAt(global);
    return card ? card->id() : CombatantId::None;
}

bool Board::isInsideAegis(const QPoint& global) const {
    return m_surface->zones().aegis.contains(m_surface->mapFromGlobal(global));
}

bool Board::isOnAegisLabel(const QPoint& global) const {
    return m_surface->labelRect().contains(m_surface->mapFromGlobal(global));
}

void Board::focusCard(CombatantId id) {
    Card* card = cardOf(id) ? cardOf(id) : cardOf(m_desk.selection.chosenId());
    card = card ? card : m_ordered.value(0);
    if (!card) {
        m_welcome->setFocus();
        return;
    }
    card->setFocus(Qt::OtherFocusReason);
    ensureWidgetVisible(card, 0, px(20));
}

void Board::showFight() {
    const Fight& fight = m_desk.fight();
    m_strikes->stop();
    const Forecast forecast(fight, m_desk.saga().settings);
    bool lostFocus = false;
    std::erase_if(m_cards, [&](const auto& entry) {
        if (fight.find(entry.first))
            return false;
        lostFocus = lostFocus || entry.second->hasFocus();
        entry.second->setHighlights({});
        entry.second->hide();
        entry.second->deleteLater();
        return true;
    });
    for (const Combatant& combatant : fight.combatants) {
        Card*& card = m_cards[combatant.id];
        if (!card) {
            card = new Card(combatant.id, m_surface);
            card->stackUnder(m_strikes);
            card->show();
        }
        card->setFace(faceOf(m_desk.saga(), combatant, forecast), m_desk.preferences.animate);
    }
    m_welcome->setVisible(fight.combatants.isEmpty());
    arrange();
    showSelection();
    if (lostFocus)
        focusCard();
}

void Board::arrange() {
    const Fight& fight = m_desk.fight();
    // A resize can come between a change to the fight and the news of it.
    if (!std::ranges::all_of(fight.combatants,
                             [this](const Combatant& each) { return cardOf(each.id) != nullptr; }))
        return;
    const CardHeight heightOf = [this](CombatantId who, int width, int rings) {
        return cardOf(who)->heightFor(width, rings);
    };
    QSize room = maximumViewportSize();
    BoardLayout layout = layOutBoard(room, fight, heightOf);
    if (layout.height > room.height()) {
        room.rwidth() -= verticalScrollBar()->sizeHint().width();
        layout = layOutBoard(room, fight, heightOf);
    }
    m_surface->resize(room.width(), std::max(room.height(), layout.height));
    m_surface->setZones(layout.zones, fight.place);
    m_welcome->setGeometry(m_surface->rect());
    int span = 30; // so that a thin Parma looks thin, even when it is the only one
    for (const auto& [id, card] : m_cards)
        if (card->face().large)
            span = std::max(span, spanOf(card->face().rings));
    m_ordered.clear();
    for (const auto& [who, box] : std::as_const(layout.cards)) {
        m_ordered << cardOf(who);
        m_ordered.last()->place(box, layout.rings, span);
    }
    showPath();
}

void Board::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    m_strikes->stop();
    arrange();
}

void Board::showSelection() {
    const Selection& selection = m_desk.selection;
    const Fight& fight = m_desk.fight();
    const auto deed = selection.aim() ? selection.aimedAction() : m_desk.referee.deedUnderWay();
    const QList<CombatantId> targets = deed ? targetsOf(fight, *deed) : QList<CombatantId>();
    for (const auto& [id, card] : m_cards)
        card->setHighlights({.chosen = id == selection.chosenId(),
                             .marked = selection.marked().contains(id),
                             .targeted = targets.contains(id),
                             .acting = id == fight.turns.current});
}

/// Previews the spell that is being aimed, or else the one whose options are being chosen.
void Board::showPath() {
    const Selection& selection = m_desk.selection;
    const Referee::Waiting* waiting = m_desk.referee.waiting();
    const bool choosing = waiting && waiting->phase == Referee::Phase::Options;
    const std::optional<Deed> deed =
        selection.aim() || !choosing ? m_desk.aimedDeed() : m_desk.referee.deedUnderWay();
    const SpellAction* spell = deed ? std::get_if<SpellAction>(&*deed) : nullptr;
    const Card* subject = deed ? cardOf(selection.aim() ? selection.aim()->over
                                                        : targetsOf(m_desk.fight(), *deed).first())
                               : nullptr;
    m_tip->setVisible(subject != nullptr);
    for (const auto& [id, card] : m_cards) {
        if (!subject || !spell || !spell->at.contains(id)) {
            card->setPath(std::nullopt);
            continue;
        }
        const PathPreview preview = previewPath(m_desk.saga(), *spell, id);
        card->setPath(preview.refusal.isEmpty() && knowsPenetration(*spell)
                          ? std::optional(pathOnCard(preview, isByBook(m_desk.saga())))
                          : std::nullopt);
        if (card == subject)
            m_tip->describe(m_desk, *spell, id, preview);
    }
    if (subject && !spell)
        m_tip->describe(m_desk, std::get<Attack>(*deed));
    if (subject)
        m_tip->standBeside(subject->geometry().translated(m_surface->pos()));
    showSelection();
}

void Board::showStrike(const Resolution& resolution) {
    if (!resolution.spell || !m_desk.preferences.animate || !isVisible())
        return;
    const Card* caster = cardOf(std::get<SpellAction>(resolution.step.command).by);
    QList<Flight> flights;
    std::map<CombatantId, int> sent;
    for (const Impact& impact : resolution.spell->impacts) {
        Card* target = cardOf(impact.target);
        const int place = sent[impact.target]++;
        target->delayFade(StrikeLayer::impactAt + place * StrikeLayer::lag);
        flights << flightOf(impact, impact.passage.penetration,
                            m_desk.fight()[impact.target].shells, caster, *target);
        flights.last().place = place;
    }
    m_strikes->raise();
    m_strikes->play(flights);
}

void Board::followMouse(const QPoint& global) {
    const QPoint point = viewport()->mapFromGlobal(global);
    const int edge = px(24);
    if (point.x() > 0 && point.x() < width() && (point.y() < edge || point.y() > height() - edge))
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      (point.y() < edge ? -edge : edge));
    m_desk.selection.aimAt(targetAt(global));
}

/// Starts on the likeliest target: one marked, oneself for a protection, the last, or an enemy.
void Board::beginKeyboardAim() {
    const Selection& selection = m_desk.selection;
    const auto* spell = std::get_if<SpellAction>(&selection.aim()->action);
    const Fight& fight = m_desk.fight();
    const Combatant* caster = spell ? fight.find(spell->by) : selection.chosen();
    const Combatant* likeliest = selection.target();
    if (!likeliest || (caster && likeliest->sheet.side == caster->sheet.side))
        likeliest = firstEnemyOf(fight, caster);
    CombatantId first = likeliest ? likeliest->id : CombatantId::None;
    if (caster && spell && spell->spell.kind == SpellKind::Shell)
        first = spell->by;
    first = selection.marked().value(0, first);
    focusCard(first);
    if (cardOf(first))
        m_desk.selection.aimAt(first);
    else
        m_desk.selection.endAim();
}

} // namespace parma::ui
