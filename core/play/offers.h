#pragma once

#include "play/history.h"

namespace parma {

/// A step that the rules call for at this moment. Nothing takes it but the storyguide.
struct Offer {
    QString reason;
    QString name;
    Command command;
};

QList<Offer> offersNow(const History& history);

} // namespace parma
