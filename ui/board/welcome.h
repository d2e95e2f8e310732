#pragma once

#include "desk/desk.h"

#include <QWidget>

namespace parma::ui {

/// What an empty board says.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome(Desk& desk, QWidget* parent);
};

} // namespace parma::ui
