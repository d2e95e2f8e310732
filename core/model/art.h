#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace parma {

/// The five Techniques, then the ten Forms.
enum class Art { Cr, In, Mu, Pe, Re, An, Aq, Au, Co, He, Ig, Im, Me, Te, Vi };

inline constexpr std::array allArts{Art::Cr, Art::In, Art::Mu, Art::Pe, Art::Re,
                                    Art::An, Art::Aq, Art::Au, Art::Co, Art::He,
                                    Art::Ig, Art::Im, Art::Me, Art::Te, Art::Vi};

constexpr bool isTechnique(Art art) {
    return art <= Art::Re;
}

enum class Realm { Magic, Faerie, Infernal, Divine };

/// A number for each Art: scores, or pawns of vis.
struct ByArt {
    std::array<int, allArts.size()> values{};

    int& operator[](Art art) { return values[static_cast<size_t>(art)]; }
    int operator[](Art art) const { return values[static_cast<size_t>(art)]; }
    bool operator==(const ByArt&) const = default;
};

/// A spell's Technique and Form. A creature's power may have a Form alone.
struct Arts {
    std::optional<Art> technique;
    Art form = Art::Vi;

    bool operator==(const Arts&) const = default;
};

QString abbreviation(Art art);
QString abbreviation(const Arts& arts);
QString fullName(Art art);
/// In the order of the values.
QStringList realmNames();

/// "Ig" or "Ignem", in any letter case.
std::optional<Art> parseArt(QStringView text);
/// "CrIg", "cr ig", "Creo Ignem", or a Form alone.
std::optional<Arts> parseArts(const QString& text);

} // namespace parma
