#include "desk/tour.h"

#include "model/text.h"
#include "widgets/keys.h"

namespace parma::ui {

Tour::Tour(Session& session) : m_session(session) {
    connect(&session, &Session::replaced, this, &Tour::end);
    connect(&session, &Session::changed, this, [this] {
        if (isLearnt())
            turnTo(static_cast<Lesson>(static_cast<int>(m_lesson) + 1));
    });
}

void Tour::begin() {
    turnTo(Lesson::Spell);
}

void Tour::end() {
    turnTo(Lesson::Over);
}

void Tour::turnTo(Lesson lesson) {
    m_lesson = lesson;
    m_round = m_session.fight().clock.round;
    emit changed();
}

bool Tour::isLearnt() const {
    const History& history = m_session.kept();
    const Step* latest = history.toUndo();
    switch (m_lesson) {
    case Lesson::Spell: return latest && std::holds_alternative<SpellAction>(latest->command);
    case Lesson::Rebuilding: return m_session.fight().clock.round >= m_round + 2;
    case Lesson::Blow: return latest && std::holds_alternative<Attack>(latest->command);
    case Lesson::Sunset:
        return latest && std::ranges::count(latest->entries, Tone::Sun, &Entry::tone) > 0;
    case Lesson::Undo: return history.toRedo() != nullptr;
    case Lesson::Over: break;
    }
    return false;
}

QString Tour::prompt() const {
    if (m_lesson == Lesson::Over)
        return {};
    const std::array prompts{
        tr("Try it: drag Radu’s Pilum of Fire onto Ysolde, and type 65 for its penetration."),
        phrase(tr("Press %1 twice. A fallen shell gets nothing in the round it fell, and then it "
                  "refills."),
               withKey(tr("Next round"), "F9")),
        tr("A blow goes the same way. Click Bandit 1, and drag the Axe onto Ysolde."),
        tr("Click “Sunset now”, and watch every Parma dissolve."),
        phrase(tr("Nothing is final. %1 brings the shells back."), withKey(tr("Undo"), "Ctrl+Z"))};
    return phrase(tr("%1 of %2 · %3"), static_cast<int>(m_lesson) + 1, std::ssize(prompts),
                  prompts[static_cast<size_t>(m_lesson)]);
}

} // namespace parma::ui
