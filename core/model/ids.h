#pragma once

namespace parma {

/// Unique in a saga, and kept from fight to fight.
enum class CombatantId : int { None = 0 };

/// Unique in a fight. A shell raised later has a higher id.
enum class ShellId : int { None = 0 };

} // namespace parma
