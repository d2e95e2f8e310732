#include "importing/arrivals.h"

namespace parma::ui {

void Arrivals::follow(const Imported& imported, const Fight* updated, bool midFight) {
    const QList<Person> before = std::exchange(m_people, {});
    for (const Character& character : imported.characters) {
        const Sheet& sheet = character.sheet;
        const Combatant* known = updated ? updated->find(sheet.name) : nullptr;
        m_people << (known ? Person{sheet.name, known->sheet.side, known->status.hidden}
                           : Person{sheet.name, sheet.side, {}});
        Arrival& usual = m_people.last().usual;
        usual.fight = imported.characters.size() <= few;
        // Whoever joins the party shows all his figures, and a strange magus is likelier a foe.
        usual.hidden = midFight && !known && sheet.side == Side::Party;
        if (usual.hidden && sheet.kind == Kind::Magus)
            usual.side = Side::Foe;
    }
    // One whose name she has mended is still in his place.
    for (int index = 0; before.size() == size() && index < size(); ++index)
        if (!m_chosen.contains(name(index)) && m_chosen.contains(before[index].name))
            m_chosen.insert(name(index), m_chosen.value(before[index].name));
    emit changed();
}

Arrival Arrivals::of(int index) const {
    return m_chosen.value(name(index), m_people[index].usual);
}

bool Arrivals::has(int index, Tick tick) const {
    const Arrival arrival = of(index);
    switch (tick) {
    case Tick::Fight: return arrival.fight;
    case Tick::Foe: return arrival.side.value_or(m_people[index].side) == Side::Foe;
    case Tick::Hidden:
        return arrival.fight && m_people[index].hiddenOnBoard.value_or(arrival.hidden);
    case Tick::Roster: return arrival.roster;
    }
    return false;
}

bool Arrivals::canSet(int index, Tick tick) const {
    return tick != Tick::Hidden || !m_people[index].hiddenOnBoard.has_value();
}

int Arrivals::count(Tick tick) const {
    int ticked = 0;
    for (int index = 0; index < size(); ++index)
        ticked += has(index, tick) ? 1 : 0;
    return ticked;
}

void Arrivals::assign(int index, Tick tick, bool on) {
    if (!canSet(index, tick))
        return;
    Arrival arrival = of(index);
    switch (tick) {
    case Tick::Fight: arrival.fight = on; break;
    case Tick::Foe: arrival.side = on ? Side::Foe : Side::Party; break;
    case Tick::Hidden:
        arrival.hidden = on;
        arrival.fight = arrival.fight || on;
        break;
    case Tick::Roster: arrival.roster = on; break;
    }
    m_chosen.insert(name(index), arrival);
}

void Arrivals::set(int index, Tick tick, bool on) {
    const bool fought = has(index, Tick::Fight);
    assign(index, tick, on);
    const bool isNew = !m_people[index].hiddenOnBoard.has_value();
    if (size() > few && !fought && has(index, Tick::Fight) && isNew && !of(index).side)
        assign(index, Tick::Foe, true);
    emit changed();
}

void Arrivals::setAll(Tick tick, bool on) {
    for (int index = 0; index < size(); ++index)
        if (tick != Tick::Hidden || has(index, Tick::Fight))
            assign(index, tick, on);
    emit changed();
}

QList<Arrival> Arrivals::list() const {
    QList<Arrival> arrivals;
    for (int index = 0; index < size(); ++index)
        arrivals << of(index);
    return arrivals;
}

} // namespace parma::ui
