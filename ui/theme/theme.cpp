#include "theme/theme.h"

#include "theme/flat_style.h"

#include <QApplication>
#include <QFontMetrics>
#include <QToolTip>

namespace parma::ui {
namespace {

Scheme presentScheme = Scheme::Dark;
double textScale = 1;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.card, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, blend(colours.muted, colours.panel, 0.35));
    }
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.card);
    palette.setColor(QPalette::ToolTipBase, colours.field);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, blend(colours.card, colours.parma, 0.3));
    palette.setColor(QPalette::Link, colours.gold);
    palette.setColor(QPalette::Mid, colours.border);
    return palette;
}

} // namespace

const Theme& themeFor(Scheme scheme) {
    static const Theme dark{.board = 0x14161c,
                            .panel = 0x1b1e26,
                            .card = 0x252935,
                            .field = 0x12141a,
                            .border = 0x3a4052,
                            .text = 0xeeeae0,
                            .muted = 0xa3a9b8,
                            .gold = 0xe6b954,
                            .parma = 0xe6b954,
                            .onParma = 0x1b1608,
                            .lent = 0x7db7f5,
                            .regoVim = 0xb79df7,
                            .aegis = 0x5cc9bf,
                            .spell = 0xff9d52,
                            .harm = 0xf8837a,
                            .safe = 0x86d48f,
                            .warning = 0xf29be0};
    static const Theme light{.board = 0xe9e4d8,
                             .panel = 0xf5f1e8,
                             .card = 0xfffdf8,
                             .field = 0xffffff,
                             .border = 0xc4bcaa,
                             .text = 0x24211b,
                             .muted = 0x5d5a52,
                             .gold = 0x7d5800,
                             .parma = 0xd9a326,
                             .onParma = 0x1b1608,
                             .lent = 0x1f62ad,
                             .regoVim = 0x6a43c4,
                             .aegis = 0x0c6b63,
                             .spell = 0xa34400,
                             .harm = 0xb3261e,
                             .safe = 0x1e6e2c,
                             .warning = 0x9c1f84};
    return scheme == Scheme::Dark ? dark : light;
}

const Theme& theme() {
    return themeFor(presentScheme);
}

void applyTheme(Scheme scheme, int textPercent) {
    presentScheme = scheme;
    textScale = textPercent / 100.0;
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(QApplication::palette());
    QApplication::setFont(bodyFont());
    // Or a window would hand its old look to each widget that is put in it, and then the new one.
    for (const auto change : {QEvent::ApplicationPaletteChange, QEvent::ApplicationFontChange})
        QApplication::sendPostedEvents(nullptr, change);
}

void findFonts(const QFont& body) {
    QFontMetrics(body).horizontalAdvance(QStringLiteral("Parma"));
}

int px(double length) {
    return qRound(length * textScale);
}

QFont bodyFont(double size, bool bold) {
    // Each of these gives a capital I serifs, so that CrIg cannot be read as Crlg.
#ifdef Q_OS_LINUX
    // A family that is not there is sought for every arrow and minus, which Noto Sans lacks.
    QFont font(QStringList{"Noto Sans", "DejaVu Sans"});
#else
    QFont font(QStringList{"Noto Sans", "Tahoma", "Verdana"});
#endif
    font.setPixelSize(px(size));
    font.setBold(bold);
    return font;
}

QFont headingFont(double size) {
    // Each of these has lining figures, so that "Grog 1" cannot be read as "Grog I".
#ifdef Q_OS_LINUX
    QFont font("Noto Serif"); // with a list, Qt would sort all the system's fonts at once
#else
    QFont font(QStringList{"Noto Serif", "Cambria", "Palatino"});
#endif
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(px(size * 0.86));
    return font;
}

QColor outcomeColour(Outcome outcome) {
    const std::array colours{theme().gold,    theme().safe,  theme().spell,
                             theme().regoVim, theme().muted, theme().muted};
    static_assert(std::tuple_size_v<decltype(colours)> == allOutcomes.size());
    return colours[static_cast<size_t>(outcome)];
}

QColor outcomeFill(Outcome outcome) {
    return outcome == Outcome::Stopped ? theme().parma : outcomeColour(outcome);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace parma::ui
