#pragma once

#include "theme/theme.h"

namespace parma::ui {

/// How this user likes the window. They belong to the machine, not to a saga.
struct Preferences {
    static constexpr int smallestText = 100;
    static constexpr int largestText = 160;

    Scheme scheme = Scheme::Dark;
    int textPercent = smallestText;
    bool animate = true;
    bool showOdds = true;

    static Preferences load();
    void save() const;
};

} // namespace parma::ui
