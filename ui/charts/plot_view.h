#pragma once

#include "theme/theme.h"

#include <QPen>
#include <QWidget>

namespace parma::ui {

/// A chart as plain values. Only plot_view.cpp knows Qt Charts, which a build may lack.
struct Plot {
    struct Axis {
        double lowest = 0;
        double highest = 0;
        int interval = 1;
        bool inPercent = false;
        bool grid = true;
        QStringList names; ///< of bars that lie along the other axis, from the bottom
    };
    /// With `below` it is an area in the colour of `fill`.
    struct Line {
        QString name; ///< with none, it is not in the legend
        QPen pen;
        QList<QPointF> points;
        QList<QPointF> below;
        QColor fill;
    };
    /// One colour in a stack of bars. A column stands at its index.
    struct Layer {
        QString name;
        QColor colour;
        QList<double> values;
    };

    Axis across;
    Axis up;
    QList<Line> lines;
    QList<QList<Layer>> stacks;
    bool numbered = false; ///< each piece of a bar shows its value, and there is no legend
};

/// The theme, for a part of the program that cannot ask for it.
struct PlotLook {
    Theme colours;
    QFont labels;
    QFont figures;
    QMargins margins;
    int widestInLegend = 0;
    int widestOnAxis = 0;
};

struct Plotter {
    QWidget* (*newView)(const PlotLook& look);
    void (*draw)(QWidget& view, const Plot& plot, const PlotLook& look);
};

/// Null in a build with no charts.
extern "C" Q_DECL_EXPORT const Plotter* parmaPlotter();

} // namespace parma::ui
