#pragma once

#include "model/settings.h"

#include <QList>
#include <QString>

namespace parma {

/// A way to play that a new saga offers.
struct Preset {
    QString name;
    QString description;
    Settings settings;
};

/// The usual choice is first.
QList<Preset> presets();

} // namespace parma
