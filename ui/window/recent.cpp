#include "window/recent.h"

#include <QSettings>

namespace parma::ui {
namespace {

constexpr int mostRecent = 10;
constexpr const char* recentKey = "sagas/recent";

void setRecent(const QStringList& paths) {
    if (paths == recentSagas())
        return;
    QSettings settings;
    settings.setValue(recentKey, paths.mid(0, mostRecent));
    settings.sync(); // now, or a crash would reopen the wrong saga
}

} // namespace

QStringList recentSagas() {
    return QSettings().value(recentKey).toStringList();
}

void rememberSaga(const QString& path) {
    QStringList paths = QStringList{path} + recentSagas();
    paths.removeDuplicates();
    setRecent(paths);
}

void forgetSaga(const QString& path) {
    QStringList paths = recentSagas();
    paths.removeAll(path);
    setRecent(paths);
}

} // namespace parma::ui
