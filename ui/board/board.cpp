#include "board/board.h"

#include "board/board_input.h"
#include "board/board_surface.h"
#include "board/flights.h"
#include "board/path_tip.h"
#include "board/shelf.h"
#include "board/welcome.h"
#include "play/standing.h"
#include "rules/repertoire.h"
#include "rules/shells.h"
#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

#include <QScrollBar>

namespace parma::ui {

namespace {

constexpr int roomForChart = 104;
/// Gives a spell the penetration that it has by now. Of several copies, it is the one asked about.
void followDice(SpellAction& spell, const Saga& saga, const Referee::Waiting& waiting) {
    const int copy = subjectOf(waiting.question).copy;
    spell.penetration = penetrationSoFar(saga, waiting.action, copy);
    if (copy > 0) {
        spell.at = {spell.at.value(copy - 1, spell.at.first())};
        spell.multiple = false;
    }
}

} // namespace

Board::Board(Desk& desk, std::function<int()> fullHeight)
    : m_desk(desk), m_surface(new BoardSurface(desk.readOnly)), m_shelf(new Shelf(*m_surface)),
      m_strikes(new StrikeLayer(m_surface)), m_tip(new PathTip(viewport())),
      m_welcome(new Welcome(desk, m_surface)), m_fullHeight(std::move(fullHeight)) {
    setAccessibleName(tr("Board"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(px(330), px(170));
    setBackground(this, theme().board);
    setWidget(m_surface);
    if (!desk.readOnly)
        m_surface->installEventFilter(new BoardInput(*this, desk));

    desk.session.follow(~(SagaPart::Vis | SagaPart::Library | SagaPart::Duel), this,
                        [this] { showFight(); });
    connect(&desk.session, &Session::stepped, this, &Board::showStrike);
    connect(&desk.selection, &Selection::changed, this, &Board::showSelection);
    connect(&desk.selection, &Selection::aimChanged, this, &Board::showPath);
    connect(&desk.referee, &Referee::changed, this, &Board::showPath);
    connect(&desk.referee, &Referee::revised, this, &Board::showPath);
    connect(&desk, &Desk::spellCarried, this, &Board::followMouse);
    connect(&desk, &Desk::spellReleased, this, &Board::dropOnEmptyAegis);
    connect(&desk, &Desk::keyboardAimStarted, this, &Board::beginKeyboardAim);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        keepMagiInSight();
        showPath();
    });
    showFight();
}

Card* Board::cardOf(CombatantId id) const {
    const auto found = m_cards.find(id);
    return found == m_cards.end() ? nullptr : found->second;
}

bool Board::isInSight(const QPoint& global) const {
    return isVisible() && viewport()->rect().contains(viewport()->mapFromGlobal(global));
}

Card* Board::cardAt(const QPoint& global) const {
    if (!isInSight(global))
        return nullptr;
    const QPoint point = m_surface->mapFromGlobal(global);
    const auto found = std::ranges::find_if(m_ordered, [&](const Card* card) {
        return card->geometry().contains(point) &&
               (!m_shelf->covers(point) || m_layout.pinned.contains(card->id()));
    });
    return found == m_ordered.end() ? nullptr : *found;
}

QPoint Board::laidOutAt(const QPoint& global) const {
    const QPoint point = m_surface->mapFromGlobal(global);
    return m_shelf->covers(point) ? point - m_shelf->pos() : point;
}

Card* Board::vanguardAt(const QPoint& global) const {
    if (isInSight(global))
        for (const GroupFrame& frame : m_surface->zones().frames)
            if (frame.titleBox.contains(laidOutAt(global)))
                return cardOf(frame.vanguard);
    return nullptr;
}

CombatantId Board::targetAt(const QPoint& global) const {
    const Card* card = cardAt(global);
    card = card ? card : vanguardAt(global);
    return card ? card->id() : CombatantId::None;
}

bool Board::isBreakerAtAegis(const QPoint& global) const {
    const auto& aim = m_desk.selection.aim();
    const auto* action = aim ? std::get_if<SpellAction>(&aim->action) : nullptr;
    const QRect aegis = m_surface->zones().aegis;
    const int slack = px(6);
    return action && action->spell.kind == SpellKind::Breaker && isInSight(global) &&
           !aegis.isEmpty() &&
           (isOnAegisLabel(global) ||
            aegis.adjusted(-slack, -slack, slack, slack).contains(laidOutAt(global)));
}

bool Board::dropOnEmptyAegis(const QPoint& global) {
    const bool empty = isBreakerAtAegis(global) && targetAt(global) == CombatantId::None &&
                       targetBehindAegis(global) == CombatantId::None;
    if (empty)
        m_desk.dropAimOnThing();
    return empty;
}

CombatantId Board::targetBehindAegis(const QPoint& global) const {
    if (!isBreakerAtAegis(global))
        return CombatantId::None;
    const auto* action = &std::get<SpellAction>(m_desk.selection.aim()->action);
    // Whoever has least to lose by what passes, so that the drop does no more than was meant.
    const Fight& fight = m_desk.fight();
    const Combatant* barest = nullptr;
    for (const Combatant& each : fight.combatants)
        if (defencesOf(fight, m_desk.saga().settings, *action, each).approach.aegis > 0 &&
            (!barest || each.shells.size() < barest->shells.size()))
            barest = &each;
    return barest ? barest->id : CombatantId::None;
}

void Board::aimAt(const QPoint& global) {
    const CombatantId card = targetAt(global);
    const CombatantId target = card == CombatantId::None ? targetBehindAegis(global) : card;
    const bool atAegis = target != card;
    const bool turned = std::exchange(m_aimsAtAegis, atAegis) != atAegis;
    m_desk.selection.aimAt(target);
    if (turned)
        showPath();
}

bool Board::isInsideAegis(const QPoint& global) const {
    return m_surface->zones().aegis.contains(m_surface->mapFromGlobal(global));
}

bool Board::isOnAegisLabel(const QPoint& global) const {
    return m_surface->labelRect().contains(laidOutAt(global));
}

void Board::focusCard(CombatantId id) {
    Card* card = cardOf(id) ? cardOf(id) : cardOf(m_desk.selection.chosenId());
    card = card ? card : m_ordered.value(0);
    if (!card) {
        m_welcome->setFocus();
        return;
    }
    card->setFocus(Qt::OtherFocusReason);
    if (m_layout.pinned.contains(card->id()))
        return;
    ensureWidgetVisible(card, 0, px(20));
    if (!m_layout.pinned.empty())
        verticalScrollBar()->setValue(std::min(verticalScrollBar()->value(),
                                               card->y() - m_shelf->depthOver(card->geometry())));
}

void Board::showFight() {
    const Fight& fight = m_desk.fight();
    m_strikes->stop();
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
            card = new Card(combatant.id, m_desk.readOnly, m_surface);
            card->stackUnder(m_strikes);
            card->show();
        }
    }
    showFaces();
    m_welcome->setVisible(fight.combatants.isEmpty() && !m_desk.readOnly);
    arrange();
    showSelection();
    if (lostFocus)
        focusCard();
}

void Board::showFaces() {
    const Forecast forecast(m_desk.fight(), m_desk.saga().settings);
    for (const Combatant& combatant : m_desk.fight().combatants) {
        CardFace face = faceOf(m_desk.saga(), combatant, forecast);
        face.large = face.large && !m_magiAsRows;
        cardOf(combatant.id)->setFace(face, m_desk.preferences.animate);
    }
}

/// Cards never grow, so they are given spare lines where the rings can afford that, and the rebuild
/// chart is left its room likewise.
BoardLayout Board::bestLayout() {
    struct Comfort {
        int spareLines = 0;
        int underneath = 0;
        int leastRings = 0;
    };
    const QList<Comfort> comforts =
        m_withShells ? QList<Comfort>{{1, px(roomForChart), px(100)}, {1, 0, px(84)}, {}}
                     : QList<Comfort>{{2}, {1}, {}};
    const bool hasRings =
        std::ranges::any_of(m_cards, [](const auto& each) { return each.second->face().large; });
    const auto layOut = [&](const Comfort& comfort) {
        const CardHeight heightOf = [&](CombatantId who, int width, int rings) {
            return cardOf(who)->heightFor(width, rings) + comfort.spareLines * px(17);
        };
        return layOutBoard({m_width, m_room.height() - comfort.underneath}, m_seating, heightOf,
                           m_withShells ? INT_MAX : px(60));
    };
    m_width = m_room.width();
    for (const Comfort& comfort : comforts)
        if (const BoardLayout layout = layOut(comfort);
            layout.height <= m_room.height() - comfort.underneath &&
            (!hasRings || layout.rings >= comfort.leastRings))
            return layout;
    m_width -= verticalScrollBar()->sizeHint().width();
    return layOut({});
}

void Board::chooseLayout() {
    const QSize room(maximumViewportSize().width(),
                     m_fullHeight ? m_fullHeight() : maximumViewportSize().height());
    const CardSeating seating = seatingOf(m_desk.fight());
    const bool withShells = m_desk.resistance().has(Feature::Shells);
    if (room.height() == 0 ||
        (room == m_room && withShells == m_withShells && stillSuits(m_seating, seating)))
        return;
    m_room = room;
    m_seating = seating;
    m_withShells = withShells;
    if (std::exchange(m_magiAsRows, false))
        showFaces();
    m_layout = bestLayout();
    const bool hidesMagus = std::ranges::any_of(m_layout.cards, [&](const auto& each) {
        const Combatant& sitter = m_desk.fight()[each.first];
        return sitter.isMagus() && sitter.status.seat == 0 && each.second.bottom() > room.height();
    });
    if (hidesMagus && isVisible()) {
        m_magiAsRows = true;
        showFaces();
        m_layout = bestLayout();
    }
}

void Board::showOddsOver(QWidget* panel) {
    m_tip->setParent(panel);
}

void Board::seat(CombatantId who, CombatantId inPlaceOf) {
    const Fight& fight = m_desk.fight();
    const CardSeating seating = seatingOf(fight);
    for (const Camp& camp : seating.camps) {
        QList<QList<CombatantId>> blocks;
        for (const Block& block : camp.blocks)
            blocks << block.members;
        const auto blockOf = [&](CombatantId each) {
            return std::ranges::find_if(
                       blocks, [&](const auto& members) { return members.contains(each); }) -
                   blocks.begin();
        };
        const qsizetype from = blockOf(who);
        const qsizetype to = blockOf(inPlaceOf);
        if (who == inPlaceOf || from == blocks.size() || to == blocks.size())
            continue;
        if (from == to)
            blocks[from].swapItemsAt(blocks[from].indexOf(who), blocks[from].indexOf(inPlaceOf));
        else
            blocks.swapItemsAt(from, to);
        Seat command;
        for (const QList<CombatantId>& members : std::as_const(blocks))
            command.who << members;
        m_desk.perform(command);
    }
}

void Board::keepMagiInSight() {
    if (m_layout.pinned.empty())
        return;
    const QPoint scrolled(0, verticalScrollBar()->value());
    m_shelf->move(scrolled);
    m_shelf->raise();
    for (const auto& [who, box] : m_layout.pinned)
        if (Card* card = cardOf(who)) {
            card->move(box.topLeft() + scrolled);
            card->bringToFront();
        }
    // At rest the shelf would only hide the badges of the top rows.
    if (scrolled.isNull())
        m_shelf->lower();
    m_strikes->raise();
}

void Board::arrange() {
    const Fight& fight = m_desk.fight();
    // A resize can come between a change to the fight and the news of it.
    if (!std::ranges::all_of(fight.combatants,
                             [this](const Combatant& each) { return cardOf(each.id) != nullptr; }))
        return;
    chooseLayout();
    m_surface->resize(m_width, std::max(maximumViewportSize().height(), m_layout.height));
    m_surface->setZones(zonesNow(m_layout.zones, fight), fight.place);

    m_welcome->setGeometry(m_surface->rect());
    int span = 30; // so that a thin Parma looks thin, even when it is the only one
    for (const auto& [id, card] : m_cards)
        if (card->face().large)
            span = std::max(span, spanOf(card->face().rings));
    m_ordered.clear();
    for (const auto& [who, box] : std::as_const(m_layout.cards)) {
        m_ordered << cardOf(who);
        m_ordered.last()->place(box, m_layout.rings, span);
    }
    QList<QRect> pinned;
    for (const auto& [who, box] : m_layout.pinned)
        pinned << box;
    m_shelf->hold(pinned);
    keepMagiInSight();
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
    const QList<CombatantId> targets = m_desk.targeted();
    for (const auto& [id, card] : m_cards)
        card->setHighlights({.chosen = id == selection.chosenId(),
                             .marked = selection.marked().contains(id),
                             .targeted = targets.contains(id),
                             .acting = id == fight.turns.current});
    if (verticalScrollBar()->value() > 0)
        keepMagiInSight(); // a new badge has come to the front
}

/// Previews the spell that is being aimed, or else the one that waits. Once its dice are asked for,
/// the arrow stays and the odds go.
void Board::showPath() {
    const Selection& selection = m_desk.selection;
    const Referee::Waiting* waiting = m_desk.referee.waiting();
    std::optional<Deed> deed = selection.aim() ? m_desk.aimedDeed() : m_desk.referee.deedUnderWay();
    SpellAction* spell = deed ? std::get_if<SpellAction>(&*deed) : nullptr;
    const bool rolling = deed && !selection.aim() && waiting->phase == Referee::Phase::Question;
    if (spell && rolling)
        followDice(*spell, m_desk.saga(), *waiting);

    m_aimsAtAegis = m_aimsAtAegis && selection.aim();
    const Card* subject = deed && !rolling
                              ? cardOf(selection.aim() ? selection.aim()->over
                                                       : targetsOf(m_desk.fight(), *deed).value(0))
                              : nullptr;
    m_tip->setVisible(subject != nullptr);
    for (const auto& [id, card] : m_cards) {
        if (!spell || !spell->at.contains(id)) {
            card->setPath(std::nullopt);
            continue;
        }
        const PathPreview preview = previewPath(m_desk.saga(), *spell, id);
        card->setPath(preview.refusal.isEmpty() && knowsPenetration(*spell)
                          ? std::optional(pathOnCard(preview))
                          : std::nullopt);
        if (card == subject)
            m_tip->describe(m_desk, *spell, id, preview, m_aimsAtAegis);
    }
    if (subject && !spell)
        m_tip->describe(m_desk, std::get<Attack>(*deed));
    if (subject)
        m_tip->raise();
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
        flights << flightOf(impact, m_desk.fight()[impact.target].shells, caster, *target);
        flights.last().place = place;
    }
    m_strikes->raise();
    m_strikes->play(flights);
}

void Board::followMouse(const QPoint& global) {
    if (m_field && m_field->isVisible() && m_field->rect().contains(m_field->mapFromGlobal(global)))
        return;
    const QPoint point = viewport()->mapFromGlobal(global);
    const int edge = px(24);
    if (point.x() > 0 && point.x() < width() && (point.y() < edge || point.y() > height() - edge))
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      (point.y() < edge ? -edge : edge));
    aimAt(global);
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
    if (caster && spell &&
        (spell->spell.kind == SpellKind::Shell || isHelpful(spell->spell) ||
         spell->spell.range == SpellRange::Personal))
        first = spell->by;
    else if (const SpellAction* held = m_desk.referee.spellHeld(); spell && held)
        first = std::ranges::any_of(everyPartOf(spell->spell), isHarmful) &&
                        held->by != CombatantId::None
                    ? held->by
                    : held->at.value(0, first);
    first = selection.marked().value(0, first);
    focusCard(first);
    if (cardOf(first))
        m_desk.selection.aimAt(first);
    else
        m_desk.selection.endAim();
}

} // namespace parma::ui
