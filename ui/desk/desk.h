#pragma once

#include "desk/preferences.h"
#include "desk/selection.h"
#include "desk/tour.h"
#include "odds/threat.h"
#include "referee/referee.h"
#include "rules/resistance.h"
#include "seating/seating.h"

class QComboBox;

namespace parma::ui {

class Form;

/// What a panel asks the window for, without knowing who provides it.
enum class Request {
    AddCombatant,
    EditCombatant,
    EditParma,
    EditPlace,
    EditTactics, ///< of the marked cards, or else the chosen one
    EditGroup,   ///< that of the chosen combatant
    AddWound,    ///< or heal one, on the chosen combatant
    AddSpell,
    Import,
    Example,
    BringParty,
    PickParty,
    Note,
    Roll,
    Advise,
    FindSpell,
    KeepSpell,
    FocusBoard,
    CopyLine,  ///< for the players' chat: those picked in the chronicle, or else the latest
    CopyRound, ///< likewise
    CopyParty,
    CopyInFull,
    PlayersWindow,
    NextStage, ///< the cards, the field or both
    SaveAs,
};

/// All that the panels share. They talk to the desk, never to each other.
class Desk : public QObject {
    Q_OBJECT

public:
    Desk();

    Session session;
    Selection selection{session};
    Referee referee{session};
    Seating seating{session, referee};
    Preferences preferences = Preferences::load();
    Tour tour{session};
    /// Set before the panels are made. The board and the chronicle then offer no change.
    bool readOnly = false;
    /// In rehearsals.
    Play partyPlays = Play::Clever;
    Play foesPlay = Play::Clever;
    /// What the layout advisor is asked about.
    Threat threat;

    const Saga& saga() const { return session.saga(); }
    const Fight& fight() const { return session.fight(); }
    const Resistance& resistance() const { return resistanceUnder(saga().settings.resistance); }
    bool perform(const Command& command) { return referee.perform(command); }
    /// Gives the waiting action these dice and totals, and complains of any that are not used.
    void type(const QString& typed, bool forEveryone = false);
    /// What `work` returns, or false if it throws a Refusal, which becomes a complaint.
    bool attempt(const std::function<bool()>& work);

    /// A casting is a fast one if it interrupts, and the Final Strike if its caster has earned it.
    SpellAction asThingsStand(const SpellAction& action) const;
    /// What a drop would now send, with any copies of the same spell that are waiting.
    std::optional<Deed> aimedDeed() const;
    /// Those whom the aimed spell or weapon would strike, or else the one that waits.
    QList<CombatantId> targeted() const;
    /// Sends the aimed spell at the card that it is over, if any, and ends the aim.
    void dropAim();
    /// Sends it at no one, or at the thing that it names. A blow is only given up.
    void dropAimOnThing();
    /// Aims by keyboard: the board takes the focus.
    void aimByKeyboard(const Deed& action, bool retargets = false);

signals:
    void requested(parma::ui::Request request);
    void spellEditRequested(const parma::SpellAction& action);
    /// For whoever is chosen; with no name, a new one.
    void weaponEditRequested(const QString& weapon);
    void additionRequested(const QString& name);
    void combatantMenuRequested(QPoint global);
    void ruleRequested(parma::Topic topic);
    /// The window takes the form, and shows it in place of the board.
    void pageOpened(parma::ui::Form* page);
    /// The window takes the form, and shows it in the question panel.
    void slipOpened(parma::ui::Form* slip);
    /// Something went wrong, or was refused.
    void complaint(const QString& text);
    void notice(const QString& text);

    /// The mouse is carrying the aimed spell.
    void spellCarried(QPoint global);
    /// It has let go, just before the drop on any card.
    void spellReleased(QPoint global);
    void keyboardAimStarted();

private:
    /// She has clicked another magus than the one whose speed is asked for, so he answers instead.
    void handOverAnswer(CombatantId who);
};

/// The first who is not on his side; anyone, for a caster who is null.
const Combatant* firstEnemyOf(const Fight& fight, const Combatant* caster);

/// Fills a box with the combatants that `wanted` accepts, keeping its choice where it can.
void listCombatants(QComboBox* box, const Fight& fight,
                    const std::function<bool(const Combatant&)>& wanted);
CombatantId combatantOf(const QComboBox* box);
void selectCombatant(QComboBox* box, CombatantId who);

} // namespace parma::ui
