#pragma once

#include <QString>

#include <cmath>

/// The field, seen from above, in paces.
namespace parma {

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    double length() const { return std::sqrt(x * x + y * y); }
    bool operator==(const Point&) const = default;
};

struct Circle {
    Point centre;
    int radius = 0; ///< 0 is no circle

    bool operator==(const Circle&) const = default;
};

/// A picture under the field, with its middle at [0, 0].
struct Backdrop {
    QString file;
    int width = 0;

    bool operator==(const Backdrop&) const = default;
};

enum class Pace { Walk, Hurry, Run };
enum class Cover { None, Quarter, Half, ThreeQuarters, NearTotal };
enum class Concealment { None, Light, Medium, Heavy, Total };

/// To a hundredth of a pace and within the limits, so that a file holds it exactly.
Point rounded(Point point);
/// "12 paces", to the next whole one.
QString pacesText(double paces);
QString coverName(Cover cover);
QString concealmentName(Concealment concealment);

} // namespace parma
