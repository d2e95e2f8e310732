#pragma once

#include <QList>
#include <QString>

namespace parma {

/// The part of the rules behind a line of the chronicle.
enum class Topic {
    None,
    Resistance,
    Shells,
    Parma,
    Sun,
    RegoVim,
    Aegis,
    Breakers,
    Envelopes,
    Casting,
    Wounds,
    Zero,
    Certamen,
    Vis,
    Turns,
    BySize,
    Recovery,
    Weapons,
    Groups,
    Mastery,
    Effects,
    Confidence,
    Book,
};

struct Line {
    QString text;
    Topic topic = Topic::None;

    bool operator==(const Line&) const = default;
};

enum class Tone { Plain, Harm, Safe, Parma, Sun, Storyguide };

/// One item of the chronicle. Its words are stored, so no later release retells an old fight.
struct Entry {
    int round = 0;
    Tone tone = Tone::Plain;
    QString headline;  ///< a sentence to read aloud
    QList<Line> lines; ///< the arithmetic
    QString players;   ///< what the players were told; empty for nothing

    bool operator==(const Entry&) const = default;
};

} // namespace parma
