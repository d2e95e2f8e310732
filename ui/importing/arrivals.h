#pragma once

#include "import/import_command.h"

#include <QHash>
#include <QObject>
#include <array>

namespace parma::ui {

/// What she has ticked for each character of an import. The ticks go by name, so they last while
/// the text is mended.
class Arrivals : public QObject {
    Q_OBJECT

public:
    enum class Tick { Fight, Foe, Hidden, Roster };
    static constexpr std::array allTicks{Tick::Fight, Tick::Foe, Tick::Hidden, Tick::Roster};
    /// Of more than these, nobody joins the fight until she ticks him.
    static constexpr int few = 6;

    /// `updated` is the fight whose combatants are brought up to date, or null. `midFight` is
    /// whether the players are watching a fight that is under way.
    void follow(const Imported& imported, const Fight* updated, bool midFight);

    int size() const { return static_cast<int>(m_people.size()); }
    const QString& name(int index) const { return m_people[index].name; }
    bool has(int index, Tick tick) const;
    /// An update leaves him as hidden as he is.
    bool canSet(int index, Tick tick) const;
    int count(Tick tick) const;
    /// Hiding him also sends him to the fight. One picked out of many is a foe until she says not.
    void set(int index, Tick tick, bool on);
    /// Hides only those who go to the fight.
    void setAll(Tick tick, bool on);
    QList<Arrival> list() const;

signals:
    void changed();

private:
    struct Person {
        QString name;
        Side side = Side::Party;
        std::optional<bool> hiddenOnBoard; ///< if he is there to be updated
        Arrival usual;                     ///< until she ticks anything
    };

    Arrival of(int index) const;
    void assign(int index, Tick tick, bool on);

    QList<Person> m_people;
    QHash<QString, Arrival> m_chosen;
};

} // namespace parma::ui
