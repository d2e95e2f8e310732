#pragma once

#include "model/saga.h"

/// Copies of a fight with the secrets taken out. Whatever the rules work out from one, a refusal
/// or a chance, may be told to the players.
namespace parma {

/// With no secret effect or aura.
Fight withoutSecretMagic(Fight fight);

/// The fight on the table with the party as it believes itself to be, a blank sheet under the
/// public name of each foe in sight, and nobody else.
Saga asThePartyKnows(const Saga& saga);

} // namespace parma
