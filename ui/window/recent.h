#pragma once

#include <QStringList>

/// The sagas opened lately, newest first. One that is missing stays: its drive may come back.
namespace parma::ui {

QStringList recentSagas();
void rememberSaga(const QString& path);
void forgetSaga(const QString& path);

} // namespace parma::ui
