#pragma once

namespace parma {

enum class Rounding { Up, Down };
enum class DoubleBotch { SpellFails, SpellLands };
enum class ShellsFall { AtOnce, EndOfRound };
enum class PartialShells { Protect, Inert };
enum class Edition { Fourth, Fifth };
enum class FailedAbort { Reroll, Stands };
enum class WoundRule { BodyLevels, BySize };
enum class CertamenRule { Fourth, Fifth };
enum class ResistanceRule { Shells, Book };
enum class InitiativeRule { Once, EachRound };

/// The rulings that tables disagree on. They belong to the saga.
struct Settings {
    Rounding rounding = Rounding::Up;
    DoubleBotch doubleBotch = DoubleBotch::SpellFails;
    ShellsFall shellsFall = ShellsFall::AtOnce;
    PartialShells partialShells = PartialShells::Protect;
    bool regoVimCountsParma = false;
    Edition edition = Edition::Fourth;
    FailedAbort failedAbort = FailedAbort::Reroll;
    int visChangeRatio = 2;
    WoundRule wounds = WoundRule::BodyLevels;
    InitiativeRule initiative = InitiativeRule::Once;
    bool zeroChoice = true;
    CertamenRule certamen = CertamenRule::Fourth;
    ResistanceRule resistance = ResistanceRule::Shells;

    bool operator==(const Settings&) const = default;
};

} // namespace parma
