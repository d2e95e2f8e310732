#pragma once

#include "desk/desk.h"
#include "widgets/controls.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace parma::ui {

/// The options of a spell or a blow that has been dropped. Each control changes the deed at once,
/// and Enter sends it.
class DeedPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::DeedPage)

protected:
    /// Shows what the options come to, and hands the deed to the referee.
    virtual void revise() = 0;
    virtual void send() = 0;

    NumberBox* numberFor(const QString& name, int& value, int lowest = -limits::number);
    QCheckBox* tickFor(const QString& text, bool on, const std::function<void(bool)>& set);
    /// The usual buttons of a question, and Go.
    QLayout* footer(Desk& desk);

    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace parma::ui
