#pragma once

#include "view/players_view.h"

#include <QJsonObject>

/// What resources/phone/phone.js reads. The two are released together, so neither is public.
namespace parma {

/// The view, worded, with only the end of a long chronicle.
QJsonObject phoneJson(const PlayersView& view);
/// The page's own words, translated.
QJsonObject phoneWords();

} // namespace parma
