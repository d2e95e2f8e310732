#include "translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>
#include <memory>

namespace parma {
namespace {

bool install(const QLocale& locale, const QString& name, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) &&
           QCoreApplication::installTranslator(translator.release());
}

} // namespace

void loadTranslations() {
    const QStringList folders = QStandardPaths::locateAll(
        QStandardPaths::GenericDataLocation, "parma/translations", QStandardPaths::LocateDirectory);
    if (folders.isEmpty())
        return;
    for (const QString& language : QLocale::system().uiLanguages()) {
        const QLocale locale(language);
        for (const QString& folder : folders)
            if (install(locale, "parma", folder)) {
                install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
                return;
            }
        // English needs no file, so a language that is liked less must not take its place.
        if (locale.language() == QLocale::English)
            return;
    }
}

} // namespace parma
