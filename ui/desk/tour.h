#pragma once

#include "referee/session.h"

namespace parma::ui {

/// The example's five lessons. Each gives way to the next when she has done what it says.
class Tour : public QObject {
    Q_OBJECT

public:
    explicit Tour(Session& session);

    void begin();
    void end();
    /// Empty when there is no lesson.
    QString prompt() const;

signals:
    void changed();

private:
    enum class Lesson { Spell, Rebuilding, Blow, Sunset, Undo, Over };

    bool isLearnt() const;
    void turnTo(Lesson lesson);

    Session& m_session;
    Lesson m_lesson = Lesson::Over;
    int m_round = 0; ///< as this lesson began
};

} // namespace parma::ui
