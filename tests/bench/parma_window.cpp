// The program's own start-up, reporting as the empty window does.
#include "first_paint.h"
#include "translations.h"
#include "window/head_start.h"
#include "window/main_window.h"

int main(int argc, char* argv[]) {
    [[maybe_unused]] const std::future<void> headStart = parma::ui::getHeadStart();
    const QApplication application(argc, argv);
    parma::loadTranslations();
    QCoreApplication::setOrganizationName("parma-bench");
    parma::ui::MainWindow window(QCoreApplication::arguments().value(1));
    return parma::bench::FirstPaint().show(window);
}
