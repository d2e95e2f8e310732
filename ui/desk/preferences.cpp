#include "desk/preferences.h"

#include <QSettings>

namespace parma::ui {

Preferences Preferences::load() {
    const QSettings settings;
    return {.scheme = settings.value("view/light").toBool() ? Scheme::Light : Scheme::Dark,
            .textPercent =
                std::clamp(settings.value("view/text").toInt(), smallestText, largestText),
            .animate = settings.value("view/animate", true).toBool(),
            .showOdds = settings.value("view/odds", true).toBool()};
}

void Preferences::save() const {
    QSettings settings;
    settings.setValue("view/light", scheme == Scheme::Light);
    settings.setValue("view/text", textPercent);
    settings.setValue("view/animate", animate);
    settings.setValue("view/odds", showOdds);
}

} // namespace parma::ui
