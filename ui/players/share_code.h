#pragma once

#include <QString>

class QWidget;

namespace parma::ui {

/// A QR code, as large as its room allows.
QWidget* qrCode(const QString& text);

} // namespace parma::ui
