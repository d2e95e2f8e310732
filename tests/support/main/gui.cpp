#include "support/suite.h"
#include "support/window/driver.h"

int main(int argc, char* argv[]) {
    const parma::test::Sandbox sandbox;
    const QApplication application(argc, argv);
    return parma::test::runSuites(QCoreApplication::arguments());
}
